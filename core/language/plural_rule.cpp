#include <array>
#include <charconv>
#include <functional>

#include <warcast/language/catalogue.hpp>

namespace warcast {
namespace {

using RuleValue = std::uint64_t;

struct RuleOperator {
    std::string_view sign;
    int precedence;
    RuleValue (*apply)(RuleValue, RuleValue);
};

template <class Operation>
RuleValue applied(RuleValue a, RuleValue b) {
    return Operation()(a, b);
}

/// The operators that the rules of real languages use. "<=" comes before "<", since the first match wins.
constexpr std::array<RuleOperator, 9> rule_operators{{
    {"||", 1, applied<std::logical_or<>>},
    {"&&", 2, applied<std::logical_and<>>},
    {"==", 3, applied<std::equal_to<>>},
    {"!=", 3, applied<std::not_equal_to<>>},
    {"<=", 4, applied<std::less_equal<>>},
    {">=", 4, applied<std::greater_equal<>>},
    {"<", 4, applied<std::less<>>},
    {">", 4, applied<std::greater<>>},
    {"%", 5, [](RuleValue a, RuleValue b) { return b == 0 ? 0 : a % b; }},
}};

/// Evaluates as it parses, by precedence climbing. It stops at whatever it does not understand.
struct RuleEvaluator {
    std::string_view rest;
    RuleValue n;

    RuleValue conditional() {
        const RuleValue condition = binary(1);
        if (!take("?")) {
            return condition;
        }
        const RuleValue then = conditional();
        const RuleValue otherwise = take(":") ? conditional() : 0;
        return condition != 0 ? then : otherwise;
    }

    RuleValue binary(int least_precedence) {
        RuleValue value = operand();
        for (auto next = rule_operators.begin(); next != rule_operators.end();) {
            if (next->precedence >= least_precedence && take(next->sign)) {
                value = next->apply(value, binary(next->precedence + 1));
                next = rule_operators.begin();
            } else {
                ++next;
            }
        }
        return value;
    }

    RuleValue operand() {
        RuleValue value = 0;
        if (take("(")) {
            value = conditional();
            take(")");
        } else if (take("n")) {
            value = n;
        } else {
            const char* const end = rest.data() + rest.size();
            rest = {std::from_chars(rest.data(), rest.data() + rest.size(), value).ptr, end};
        }
        return value;
    }

    bool take(std::string_view sign) {
        rest.remove_prefix(std::min(rest.find_first_not_of(' '), rest.size()));
        const bool found = rest.starts_with(sign);
        rest.remove_prefix(found ? sign.size() : 0);
        return found;
    }
};

}  // namespace

std::size_t plural_form(std::string_view rule, std::int64_t count) {
    constexpr std::size_t longest_rule = 500;  // bounds the recursion
    const auto n = static_cast<RuleValue>(count);
    return RuleEvaluator{rule.empty() ? "n != 1" : rule.substr(0, longest_rule), count < 0 ? 0 - n : n}
        .conditional();
}

}  // namespace warcast
