// Finds the reading that a program follows, and tries it against the readings nearest to it.
#pragma once

#include <warcast/classroom/diagnose/examination.hpp>

namespace warcast::classroom {

/// A model that differs from the examination's in one point.
struct Rival {
    Model model;
    std::string race;  ///< the only race that the point is about, or empty if it is about none
};

/// Follows the reading that explains the most. Where no reading explains all, it keeps only the departures
/// that the runs clearly support, since a bug is often matched here and there by luck.
void refit(Examination& exam);

/// Returns the examination's reading, fitted again to the maps that lack a race, which a bug in that race
/// cannot blur. The race's own settings stay as they are.
RuleReading reading_without(const Examination& exam, const std::string& race);

/// The models that differ from the examination's in one choice that the family's maps are meant to show.
std::vector<Rival> neighbours(const Examination& exam, MapFamily family);

/// The examination's model without one of its departures, for each departure that is not of travel.
std::vector<Rival> simpler_rivals(const Examination& exam);

/// The examination's model with one race's health or damage slightly changed. A map that tells these apart is
/// likely to show a small bug too.
std::vector<Rival> mutants(const Examination& exam, const std::vector<std::string>& races);

/// The readings that might be the student's, had a bug not blurred the evidence: those with a departure less,
/// the one that explains the most, and the neighbours that explain about as much.
std::vector<Model> plausible_models(const Examination& exam);

struct TellingEffort {
    std::size_t runs = 0;
    int candidates = 0;  ///< how many maps are made to choose from
    int maps_a_rival = 3;
    std::size_t first_probe = 0;  ///< the runs from this one on already count
};

/// Runs maps chosen from those that `make` gives, until a few tell each rival from the examination's model.
void tell_apart(Examination& exam, const std::vector<Rival>& rivals, const std::function<Draft()>& make,
                const TellingEffort& effort);

}  // namespace warcast::classroom
