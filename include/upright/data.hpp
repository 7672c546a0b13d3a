// Readers and writers of JSON, lines of text and binary files, with errors that name the file and the place.
#pragma once

#include <upright/data/bytes.hpp>
#include <upright/data/file.hpp>
#include <upright/data/json.hpp>
#include <upright/data/text.hpp>
