#pragma once

#include <upright/error.hpp>

namespace upright::cli {

/// The command line is at fault, and not a file's contents. The program then exits with 2.
class WrongUse : public Error {
public:
    using Error::Error;
};

/// Calls a function whose every Error comes from the command line.
template <class Function>
decltype(auto) as_wrong_use(Function function) {
    try {
        return function();
    } catch (const Error& error) {
        throw WrongUse(error.what());
    }
}

}  // namespace upright::cli
