#include <algorithm>
#include <array>
#include <limits>
#include <stdexcept>
#include <utility>

#include <warcast/base/json.hpp>
#include <warcast/events/effects.hpp>
#include <warcast/events/json.hpp>
#include <warcast/listener/fields.hpp>

namespace warcast {

/// Takes the parts of a JSON object from nlohmann's SAX parser, which builds no document.
class EventFields::Parser {
public:
    explicit Parser(EventFields& fields) : fields_(fields) {}

    bool null() { return added(fields_.add(name(), WARCAST_VALUE_NULL)); }
    bool boolean(bool value) {
        return added(fields_.add_integer(name(), value ? 1 : 0, WARCAST_VALUE_BOOLEAN));
    }
    bool number_integer(std::int64_t value) { return added(fields_.add_integer(name(), value)); }
    bool number_unsigned(std::uint64_t value) {
        return value > std::numeric_limits<std::int64_t>::max()
                   ? number_float(static_cast<double>(value), {})
                   : number_integer(static_cast<std::int64_t>(value));
    }
    bool number_float(double value, const std::string& /*digits*/) {
        fields_.add(name(), WARCAST_VALUE_NUMBER).number = value;
        return true;
    }
    bool string(const std::string& text) { return added(fields_.add_text(name(), text)); }
    static bool binary(const Json::binary_t& /*bytes*/) { return false; }

    bool key(const std::string& text) {
        constexpr std::array<std::string_view, 5> taken{"seq", "kind", "text", "times", "run"};
        const bool clashes = depth_ == 1 && std::ranges::find(taken, text) != taken.end();
        name_ = clashes ? fields_.keep("data_" + text) : fields_.keep(text);
        return true;
    }
    bool start_object(std::size_t /*size*/) { return open(WARCAST_VALUE_TABLE); }
    bool start_array(std::size_t /*size*/) { return open(WARCAST_VALUE_LIST); }
    bool end_object() { return end_array(); }
    bool end_array() {
        if (--depth_ > 0) {
            fields_.links_.pop_back();
        }
        return true;
    }

    static bool parse_error(std::size_t /*place*/, const std::string& /*token*/,
                            const Json::exception& error) {
        throw std::runtime_error(error.what());
    }

private:
    static bool added(const warcast_value& /*value*/) { return true; }

    const char* name() { return std::exchange(name_, ""); }

    bool open(std::int32_t type) {
        if (depth_++ > 0) {
            fields_.links_.push_back(&fields_.add(name(), type).first);
        }
        return true;
    }

    EventFields& fields_;
    const char* name_ = "";
    std::size_t depth_ = 0;  ///< 1 among the event's own fields
};

const warcast_value* EventFields::of(const Event& event) {
    first_ = nullptr;
    values_used_ = texts_used_ = 0;
    links_.assign(1, &first_);
    // Turns and faints come by the million, so they do not go through JSON.
    if (const auto* turn = std::get_if<event::Turn>(&event)) {
        add_turn(*turn);
    } else if (const auto* faint = std::get_if<event::Faint>(&event)) {
        add_text("side", name_of(faint->side));
        add_integer("unit", faint->unit);
    } else {
        Parser parser(*this);
        Json::sax_parse(data_of(event), &parser);
    }
    if (const auto* of_game = std::get_if<event::OfGame>(&event)) {
        add_text("text", of_game->text);
    }
    return first_;
}

void EventFields::add_turn(const event::Turn& turn) {
    add_text("side", name_of(turn.side));
    add_integer("unit", turn.unit);
    add_integer("unit_health", turn.unit_health);
    if (turn.reaches_target()) {
        add_integer("target", turn.target);
        add_integer("blow", turn.blow);
        add_integer("damage", turn.damage);
        add_integer("health", turn.health);
    }
    if (!turn.note.empty()) {
        add_text("note", turn.note);
    }
    for (const auto& [name, amount] : effect_fields) {
        if (turn.*amount != 0) {
            add_integer(name, turn.*amount);
        }
    }
    if (turn.again) {
        add_integer("again", 1, WARCAST_VALUE_BOOLEAN);
    }
    if (!turn.damage_note.empty()) {
        add_text("damage_note", turn.damage_note);
    }
}

warcast_value& EventFields::add(const char* name, std::int32_t type) {
    warcast_value& value = values_used_ < values_.size() ? values_[values_used_] : values_.emplace_back();
    ++values_used_;
    value = {.size = sizeof value, .name = name, .type = type, .text = ""};
    *std::exchange(links_.back(), &value.next) = &value;
    return value;
}

warcast_value& EventFields::add_integer(const char* name, std::int64_t value, std::int32_t type) {
    warcast_value& added = add(name, type);
    added.integer = value;
    added.number = static_cast<double>(value);
    return added;
}

warcast_value& EventFields::add_text(const char* name, std::string_view text) {
    warcast_value& added = add(name, WARCAST_VALUE_TEXT);
    added.text = keep(text);
    return added;
}

const char* EventFields::keep(std::string_view text) {
    std::string& kept = texts_used_ < texts_.size() ? texts_[texts_used_] : texts_.emplace_back();
    ++texts_used_;
    return kept.assign(text).c_str();
}

}  // namespace warcast
