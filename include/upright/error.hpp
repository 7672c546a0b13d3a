#pragma once

#include <stdexcept>

namespace upright {

/// Bad input or wrong use. The message is meant for a person, and names the file, the place and the cause.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace upright
