#include "commands/log/compare_work.hpp"

namespace warcast::service {
namespace {

Builds different_plugins(const std::array<db::Run, 2>& runs) {
    Builds builds;
    for (std::size_t which = 0; which < 2; ++which) {
        for (const db::PluginStamp& used : runs.at(which).plugins) {
            builds[{used.name, used.kind}].at(which) = used;
        }
    }
    std::erase_if(builds, [](const auto& plugin) {
        const auto& [first, second] = plugin.second;
        return first && second && first->version == second->version && first->hash == second->hash;
    });
    return builds;
}

}  // namespace

Comparison compare(const db::EventLog& log, const std::array<db::Run, 2>& runs, const Progress& progress) {
    return {{analyse_run(log, runs[0], progress), analyse_run(log, runs[1], progress)},
            different_plugins(runs)};
}

}  // namespace warcast::service
