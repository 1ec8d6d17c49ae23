#include "engine/chance_options.hpp"

#include <charconv>
#include <limits>
#include <random>

#include <warcast/base/error.hpp>
#include <warcast/base/text.hpp>

namespace warcast::app {

Option seed_option() {
    return {.name = "--seed", .value = "N", .help = translatable("The same seed gives the same rolls")};
}

std::uint64_t seed_of(const Arguments& arguments) {
    const auto text = arguments.value("--seed");
    if (!text) {
        return std::random_device()();  // 32 bits are enough, and short to type again
    }
    std::uint64_t seed = 0;
    const char* end = text->data() + text->size();
    if (const auto read = std::from_chars(text->data(), end, seed);
        read.ec != std::errc() || read.ptr != end) {
        throw InputError(msg("--seed must be a whole number from 0 to the limit of {}, not {}",
                             std::to_string(std::numeric_limits<std::uint64_t>::max()), quote(*text)));
    }
    return seed;
}

Option odds_option() {
    return {.name = "--odds",
            .help = translatable("Give the chances instead of one result, and record nothing")};
}

bool wants_odds(const Context& context) {
    const Arguments& arguments = context.arguments;
    if (arguments.has("--odds") && arguments.has("--seed")) {
        context.voice.note(msg("--seed changes nothing with --odds, which weighs every roll"));
    }
    if (arguments.has("--odds") && context.listen) {
        context.voice.note(msg("--listen hears nothing with --odds, which plays no run"));
    }
    return arguments.has("--odds");
}

}  // namespace warcast::app
