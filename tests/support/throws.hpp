#pragma once

#include <gmock/gmock.h>

#include <warcast/base/error.hpp>

/// Expects the statement to throw an Error whose message holds these words.
#define EXPECT_THROWS_SAYING(statement, Error, words)  \
    EXPECT_THAT([&] { static_cast<void>(statement); }, \
                ::testing::ThrowsMessage<Error>(::testing::HasSubstr(words)))

#define EXPECT_REFUSED(statement, words) EXPECT_THROWS_SAYING(statement, ::warcast::InputError, words)
