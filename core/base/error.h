#pragma once

#include <stdexcept>

namespace kernelscope {

/// Bad input of any kind. `what()` is a sentence for the user that names the cause.
class InputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A file could not be written. What was there before is unchanged.
class WriteError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace kernelscope
