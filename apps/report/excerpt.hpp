// The means by which a run of any size fits a page: long lists are sampled, and a note says so.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <warcast/base/json.hpp>
#include <warcast/base/message.hpp>

namespace warcast::report {

/// A number, or its digits if JavaScript would round it.
Json exact(std::int64_t number);

/// JSON that cannot end the script element that holds it.
std::string embed(const Json& json);

/// `note`, unless all are shown.
inline Message unless_all(std::size_t shown, std::int64_t all, const Message& note) {
    return std::cmp_equal(shown, all) ? Message() : note;
}

/// The sentences that are not empty, one after another.
Message paragraph(std::vector<Message> sentences);

/// Takes any number of items, and keeps as many evenly spaced ones as fit its bytes. The first and the last
/// stay even if they do not fit. Few of the items that it drops are ever encoded.
template <class Item>
class Sample {
public:
    Sample(std::size_t bytes, std::function<Json(const Item&)> encode)
        : most_bytes_(bytes), encode_(std::move(encode)) {}

    void add(Item item) {
        if (last_ && (count_ - 1) % stride_ == 0) {
            keep(*last_);
            thin_to_fit(0);
        }
        last_ = std::move(item);
        ++count_;
    }

    /// How many were added.
    [[nodiscard]] std::int64_t count() const { return count_; }

    Json finish() {
        Json items = Json::array();
        if (last_) {
            Json last = encode_(*last_);
            thin_to_fit(embed(last).size());
            for (Kept& kept : kept_) {
                items.push_back(std::move(kept.json));
            }
            items.push_back(std::move(last));
        }
        return items;
    }

private:
    struct Kept {
        Json json;
        std::size_t bytes = 0;
    };

    void keep(const Item& item) {
        Json json = encode_(item);
        const std::size_t bytes = embed(json).size() + 1;
        bytes_ += bytes;
        kept_.push_back({std::move(json), bytes});
    }

    void thin_to_fit(std::size_t reserved) {
        while (bytes_ + reserved > most_bytes_ && kept_.size() > 1) {
            std::vector<Kept> half;
            bytes_ = 0;
            for (std::size_t place = 0; place < kept_.size(); place += 2) {
                bytes_ += half.emplace_back(std::move(kept_[place])).bytes;
            }
            kept_ = std::move(half);
            stride_ *= 2;
        }
    }

    std::size_t most_bytes_;
    std::function<Json(const Item&)> encode_;
    std::vector<Kept> kept_;
    std::optional<Item> last_;
    std::size_t bytes_ = 0;
    std::int64_t count_ = 0;
    std::int64_t stride_ = 1;
};

}  // namespace warcast::report
