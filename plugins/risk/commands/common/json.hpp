#pragma once

#include <optional>

#include <nlohmann/json.hpp>

namespace risk {

using Json = nlohmann::ordered_json;

template <class Value>
Json or_null(const std::optional<Value>& value) {
    return value ? Json(*value) : Json();
}

}  // namespace risk
