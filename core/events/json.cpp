#include <tuple>

#include <fmt/compile.h>
#include <fmt/format.h>

#include <warcast/army/lineup_json.hpp>
#include <warcast/base/json.hpp>
#include <warcast/base/overloaded.hpp>
#include <warcast/events/effects.hpp>
#include <warcast/events/json.hpp>

namespace warcast {
namespace {

template <class Owner, class Type>
struct Member {
    const char* name;
    Type Owner::* pointer;
};

template <class Owner, class Type>
constexpr Member<Owner, Type> member(const char* name, Type Owner::* pointer) {
    return {name, pointer};
}

template <class... Fields>
struct Layout {
    constexpr explicit Layout(std::string_view name, Fields... all) : kind(name), fields(all...) {}
    std::string_view kind;
    std::tuple<Fields...> fields;
};

// These names are in every log: add to them, and never change one.
constexpr auto layout(const event::Muster& /*event*/) {
    using E = event::Muster;
    return Layout("muster", member("village", &E::village), member("destination", &E::destination),
                  member("race", &E::race), member("warriors", &E::warriors), member("rules", &E::rules));
}
constexpr auto layout(const event::March& /*event*/) {
    using E = event::March;
    return Layout("march", member("from", &E::from), member("to", &E::to), member("cost", &E::cost),
                  member("day", &E::day));
}
constexpr auto layout(const event::Pass& /*event*/) {
    return Layout("pass", member("village", &event::Pass::village));
}
constexpr auto layout(const event::Rest& /*event*/) {
    using E = event::Rest;
    return Layout("rest", member("village", &E::village), member("warriors", &E::warriors),
                  member("times", &E::times));
}
constexpr auto layout(const event::Recruit& /*event*/) {
    using E = event::Recruit;
    return Layout("recruit", member("village", &E::village), member("race", &E::race),
                  member("recruits", &E::recruits), member("first_unit", &E::first_unit),
                  member("warriors", &E::warriors));
}
constexpr auto layout(const event::BattleStart& /*event*/) {
    using E = event::BattleStart;
    return Layout("battle_start", member("battle", &E::battle), member("village", &E::village),
                  member("warriors", &E::warriors), member("front_unit", &E::front_unit),
                  member("front_health", &E::front_health), member("enemy_race", &E::enemy_race),
                  member("enemies", &E::enemies), member("enemy_health", &E::enemy_health));
}
constexpr auto layout(const event::Repeat& /*event*/) {
    using E = event::Repeat;
    return Layout("repeat", member("length", &E::length), member("times", &E::times),
                  member("our_stride", &E::our_stride), member("their_stride", &E::their_stride));
}
constexpr auto layout(const event::BattleEnd& /*event*/) {
    using E = event::BattleEnd;
    return Layout("battle_end", member("battle", &E::battle), member("village", &E::village),
                  member("outcome", &E::outcome), member("survivors", &E::survivors),
                  member("enemy_survivors", &E::enemy_survivors), member("turns", &E::turns));
}
constexpr auto layout(const event::Withdraw& /*event*/) {
    return Layout("withdraw", member("unit", &event::Withdraw::unit));
}
constexpr auto layout(const event::Verdict& /*event*/) {
    using E = event::Verdict;
    return Layout("verdict", member("outcome", &E::outcome), member("village", &E::village),
                  member("survivors", &E::survivors), member("days", &E::days));
}

template <class Type>
Json encode_field(const Type& value) {
    return value;
}
Json encode_field(Outcome outcome) { return name_of(outcome); }

template <class Type>
void decode_field(const Json& json, Type& value) {
    json.get_to(value);
}
void decode_field(const Json& json, Outcome& outcome) {
    for (const Outcome known :
         {Outcome::victory, Outcome::defeat, Outcome::stalemate, Outcome::unreachable}) {
        if (json.get<std::string>() == name_of(known)) {
            outcome = known;
            return;
        }
    }
    throw std::runtime_error("unknown outcome " + dump(json));
}

// These fields are written only where a line is mixed.
constexpr auto squad_fields(const auto& /*event*/) { return std::tuple(); }
constexpr auto squad_fields(const event::Muster& /*event*/) {
    return std::tuple(member("squads", &event::Muster::squads));
}
constexpr auto squad_fields(const event::BattleStart& /*event*/) {
    using E = event::BattleStart;
    return std::tuple(member("enemy_squads", &E::enemy_squads), member("front_squads", &E::front_squads));
}
constexpr auto squad_fields(const event::BattleEnd& /*event*/) {
    using E = event::BattleEnd;
    return std::tuple(member("squads", &E::squads), member("enemy_squads", &E::enemy_squads));
}
constexpr auto squad_fields(const event::Verdict& /*event*/) {
    return std::tuple(member("squads", &event::Verdict::squads));
}

// Events of schema 1 lack these fields, and are given back without them.
void encode_later_fields(const auto& /*event*/, Json& /*json*/) {}
void encode_later_fields(const event::Rest& e, Json& json) {
    if (e.health > 0) {
        json.update({{"health", e.health}, {"healed", e.healed}, {"cured", e.cured}});
    }
}
void encode_later_fields(const event::Recruit& e, Json& json) {
    if (e.behind) {
        json["behind"] = true;
    }
}
void encode_later_fields(const event::Withdraw& e, Json& json) {
    if (e.within_company) {
        json["within_company"] = true;
    }
}

void decode_later_fields(const Json& /*json*/, auto& /*event*/) {}
void decode_later_fields(const Json& json, event::Recruit& e) { e.behind = json.contains("behind"); }
void decode_later_fields(const Json& json, event::Withdraw& e) {
    e.within_company = json.contains("within_company");
}
void decode_later_fields(const Json& json, event::Rest& e) {
    if (json.contains("health")) {
        json.at("health").get_to(e.health);
        json.at("healed").get_to(e.healed);
        json.at("cured").get_to(e.cured);
    }
}

// Turns and faints come by the million, so they are written without building a document.
std::string encode(const event::Turn& e) {
    std::string data = fmt::format(FMT_COMPILE(R"({{"side":"{}","unit":{},"unit_health":{})"),
                                   name_of(e.side), e.unit, e.unit_health);
    if (e.reaches_target()) {
        data += fmt::format(FMT_COMPILE(R"(,"target":{},"blow":{},"damage":{},"health":{})"), e.target,
                            e.blow, e.damage, e.health);
    }
    if (!e.note.empty()) {
        data += R"(,"note":)" + dump(e.note);
    }
    for (const auto& [name, amount] : effect_fields) {
        if (e.*amount != 0) {
            data += fmt::format(FMT_COMPILE(R"(,"{}":{})"), name, e.*amount);
        }
    }
    if (e.again) {
        data += R"(,"again":true)";
    }
    if (!e.damage_note.empty()) {
        data += R"(,"damage_note":)" + dump(e.damage_note);
    }
    return data + '}';
}

std::string encode(const event::Faint& e) {
    return fmt::format(FMT_COMPILE(R"({{"side":"{}","unit":{}}})"), name_of(e.side), e.unit);
}

std::string encode(const event::OfGame& e) { return e.data; }

template <class E>
std::string encode(const E& e) {
    Json json = Json::object();
    std::apply([&](auto... f) { ((json[f.name] = encode_field(e.*f.pointer)), ...); }, layout(e).fields);
    encode_later_fields(e, json);
    std::apply([&](auto... f) { (add_unless_empty(json, f.name, e.*f.pointer), ...); }, squad_fields(e));
    return dump(json);
}

template <class E, class... Others>
Event decode(std::string_view kind, const Json& json) {
    if (E e; layout(e).kind == kind) {
        std::apply([&](auto... f) { (decode_field(json.at(f.name), e.*f.pointer), ...); }, layout(e).fields);
        decode_later_fields(json, e);
        std::apply([&](auto... f) { ((e.*f.pointer = json.value(f.name, Lineup())), ...); }, squad_fields(e));
        return e;
    }
    if constexpr (sizeof...(Others) > 0) {
        return decode<Others...>(kind, json);
    }
    throw std::runtime_error(fmt::format("unknown kind of event {}", dump(kind)));
}

std::string game_event_line(std::int64_t seq, const event::OfGame& e) {
    const Json data = Json::parse(e.data);
    Json json{{"seq", seq}, {"kind", e.kind}};
    for (const auto& field : data.items()) {
        std::string name = field.key();
        if (name == "seq" || name == "kind" || name == "text") {
            while (data.contains(name)) {
                name.insert(0, "data_");
            }
        }
        json[name] = field.value();
    }
    json["text"] = e.text;
    return dump(json);
}

}  // namespace

std::string_view kind_of(const Event& event) {
    return std::visit(Overloaded{[](const event::Turn& e) { return name_of(e.action); },
                                 [](const event::Faint&) { return std::string_view("faint"); },
                                 [](const event::OfGame& e) { return std::string_view(e.kind); },
                                 [](const auto& e) { return layout(e).kind; }},
                      event);
}

std::string data_of(const Event& event) {
    return std::visit([](const auto& e) { return encode(e); }, event);
}

std::string to_json(std::int64_t seq, const Event& event) {
    if (const auto* e = std::get_if<event::OfGame>(&event)) {
        return game_event_line(seq, *e);
    }
    return fmt::format(FMT_COMPILE(R"({{"seq":{},"kind":"{}",{})"), seq, kind_of(event),
                       std::string_view(data_of(event)).substr(1));
}

Event parse_event(std::string_view kind, std::string_view data) {
    using namespace event;
    return decode<Muster, March, Pass, Rest, Recruit, BattleStart, BattleEnd, Withdraw, Verdict>(
        kind, Json::parse(data));
}

}  // namespace warcast
