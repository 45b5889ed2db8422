#pragma once

// How arrays cross to JavaScript and back.

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "wasm/embind.hpp"

namespace astar {

// Values that the generated TypeScript declares with a type, rather than as `any`.
EMSCRIPTEN_DECLARE_VAL_TYPE(Uint8Array);
EMSCRIPTEN_DECLARE_VAL_TYPE(Int32Array);
EMSCRIPTEN_DECLARE_VAL_TYPE(Float64Array);

/// A typed array over the module's memory. It is valid until the next call that allocates.
template <class Array, class Element, class Range>
Array view(const Range& range) {
  static_assert(sizeof(range[0]) % sizeof(Element) == 0);
  const auto bytes = std::as_bytes(std::span(range));
  const auto* elements = reinterpret_cast<const Element*>(bytes.data());
  return Array(emscripten::val(emscripten::typed_memory_view(bytes.size() / sizeof(Element), elements)));
}

Uint8Array bytes(const auto& range) { return view<Uint8Array, std::uint8_t>(range); }
Int32Array ints(const auto& range) { return view<Int32Array, int>(range); }
Float64Array doubles(const auto& range) { return view<Float64Array, double>(range); }

// These copy a typed array in one go. Embind's own conversions write to whatever malloc returns, even when that is
// null.

template <class Container, class Element, class Array>
Container copyInto(const Array& source) {
  Container copy;
  copy.resize(source["length"].template as<std::size_t>() * sizeof(Element) / sizeof(copy[0]));
  view<Array, Element>(copy).template call<void>("set", source);
  return copy;
}

inline std::string copyOf(const Uint8Array& source) { return copyInto<std::string, std::uint8_t>(source); }

/// An `Item` may be a struct of several numbers.
template <class Item = int>
std::vector<Item> copyOf(const Int32Array& source) {
  return copyInto<std::vector<Item>, int>(source);
}

template <class Item = double>
std::vector<Item> copyOf(const Float64Array& source) {
  return copyInto<std::vector<Item>, double>(source);
}

}  // namespace astar
