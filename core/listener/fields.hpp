#pragma once

#include <cstddef>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include <warcast/events/event.hpp>

namespace warcast {

/// An event's own fields, as the ABI gives them to a listener. It reuses its memory from one event to the
/// next.
class EventFields {
public:
    /// Returns the first field, or null. The fields last until the next call. A field named seq, kind, text,
    /// times or run gets "data_" before its name.
    const warcast_value* of(const Event& event);

private:
    class Parser;

    /// Each appends a value to the list or table that is open.
    warcast_value& add(const char* name, std::int32_t type);
    warcast_value& add_integer(const char* name, std::int64_t value,
                               std::int32_t type = WARCAST_VALUE_INTEGER);
    warcast_value& add_text(const char* name, std::string_view text);

    void add_turn(const event::Turn& turn);
    const char* keep(std::string_view text);

    const warcast_value* first_ = nullptr;
    std::deque<warcast_value> values_;
    std::deque<std::string> texts_;
    std::size_t values_used_ = 0;
    std::size_t texts_used_ = 0;
    std::vector<const warcast_value**> links_;  ///< for each open list or table, where its next item goes
};

}  // namespace warcast
