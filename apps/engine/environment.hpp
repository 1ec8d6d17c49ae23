#pragma once

#include "engine/recording.hpp"
