#pragma once

#include <cstddef>
#include <cstdint>

#include <sys/mman.h>

namespace warcast {

/// Reserves room in a vector or string, and asks for huge pages: on a large map, faulting in small pages one
/// by one costs as much as parsing it.
/// Internal: for the library's own containers.
template <class Container>
void reserve_large(Container& container, std::size_t count) {
    container.reserve(count);
#ifdef MADV_HUGEPAGE
    constexpr std::size_t huge_page = 2 << 20;
    const std::size_t bytes = count * sizeof(typename Container::value_type);
    if (bytes >= 2 * huge_page) {
        auto* start = reinterpret_cast<char*>(container.data());
        const std::size_t lead = huge_page - (reinterpret_cast<std::uintptr_t>(start) % huge_page);
        madvise(start + lead, (bytes - lead) / huge_page * huge_page, MADV_HUGEPAGE);
    }
#endif
}

}  // namespace warcast
