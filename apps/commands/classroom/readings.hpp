#pragma once

#include <warcast/classroom/readings.hpp>

namespace warcast::service {
using namespace classroom;
}
