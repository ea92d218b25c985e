#pragma once

#include "core/base/error.h"
#include "core/homework/answer_tokens.h"
#include "core/homework/answer_value.h"

#include <span>

namespace kernelscope::typing {

/// What a space between two operands means.
enum class Spaces {
    Separate,    ///< "2 √2" and "1 -2" have two entries each
    Multiply,    ///< "2 √2" has one, and "1 -2" is refused
    MeanNothing, ///< both have one
};

enum class Variables { Refused, Allowed };

/// The text has two meanings, which says more than any other reason.
class UnclearAnswer : public InputError {
public:
    using InputError::InputError;
};

/// Works out tokens whose decimal commas are already part of their numbers. Throws InputError.
Value valueOf(std::span<const Token> tokens, Spaces spaces, Variables variables);

} // namespace kernelscope::typing
