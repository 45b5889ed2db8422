#pragma once

// Embind, with every enum crossing as its number, as it does inside a trace. The build writes their names out for
// TypeScript.

#include <emscripten/bind.h>

#include <type_traits>

template <class Enum>
  requires std::is_enum_v<Enum>
struct emscripten::internal::TypeID<Enum> : TypeID<std::underlying_type_t<Enum>> {};
