// The exceptions that the engine throws.
#pragma once

#include <stdexcept>

namespace upright {

/// Reports bad input or wrong use. The message is meant for a person, and names the file, the place and the cause.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Reports a file from a later release. Such a file is not damaged, and must be left as it is.
class NewerVersion : public Error {
public:
    using Error::Error;
};

}  // namespace upright
