#pragma once

#include <cstddef>

namespace warcast {

/// Internal: it serves reserve_large, and keeps the system's headers out of this one.
void prefer_huge_pages(void* start, std::size_t bytes);

/// Reserves room in a vector or string, and asks for huge pages: on a large map, faulting in small pages one
/// by one costs as much as parsing it.
/// Internal: for the library's own containers.
template <class Container>
void reserve_large(Container& container, std::size_t count) {
    container.reserve(count);
    prefer_huge_pages(container.data(), count * sizeof(typename Container::value_type));
}

}  // namespace warcast
