// Finds the reading that a program follows, and tries it against the readings nearest to it.
#pragma once

#include <warcast/classroom/diagnose/examination.hpp>

namespace warcast::classroom {

/// Follows the reading that explains the most. Where no reading explains all, it keeps
/// only the departures that the runs clearly support, since a bug is often matched here and there by luck.
void refit(Examination& exam);

/// The models that differ from the examination's in one choice that the family's maps are meant to show.
std::vector<Model> neighbours(const Examination& exam, MapFamily family);

/// The examination's model with one race's health or damage slightly changed. A map that tells these apart is
/// likely to show a small bug too.
std::vector<Model> mutants(const Examination& exam, const std::vector<std::string>& races);

/// The readings that might be the student's, had a bug not blurred the evidence: those with a departure less,
/// and the neighbours that explain about as much.
std::vector<Model> doubts(const Examination& exam);

/// Runs at most `count` maps, chosen from many that `make` gives, until a few tell each rival from the
/// examination's model. The runs from `first_probe` on count towards that.
void tell_apart(Examination& exam, const std::vector<Model>& rivals, const std::function<Draft()>& make,
                std::size_t count, std::size_t first_probe = 0);

}  // namespace warcast::classroom
