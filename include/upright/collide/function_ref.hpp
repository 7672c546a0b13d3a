// The type of the parameters through which the collision library calls you back.
#pragma once

#include <type_traits>

namespace upright {

template <class Signature>
class FunctionRef;

/// A lambda as a parameter. Unlike std::function it never allocates, and must not outlive the call it is passed to.
template <class Result, class... Arguments>
class FunctionRef<Result(Arguments...)> {
public:
    template <class Function>
    requires std::is_invocable_r_v<Result, const Function&, Arguments...> FunctionRef(const Function& function)
        : function_(&function), call_([](const void* target, Arguments... arguments) {
              return static_cast<Result>((*static_cast<const Function*>(target))(arguments...));
          }) {}

    Result operator()(Arguments... arguments) const { return call_(function_, arguments...); }

private:
    const void* function_;
    Result (*call_)(const void*, Arguments...);
};

}  // namespace upright
