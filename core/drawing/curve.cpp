#include <warcast/drawing/curve.hpp>

namespace warcast::drawing {
namespace {

/// The curve's blossom: at(t) if both shares are t, and otherwise the control point of the part between them.
Point blossom(const Curve& curve, double s, double t) {
    return ((1 - s) * (1 - t) * curve.from) + ((s + t - (2 * s * t)) * curve.control) + (s * t * curve.to);
}

/// Finds by bisection how far along a curve, from 0 to 1, it leaves a box.
double leaving(const Curve& curve, const Box& box, double inside, double outside) {
    for (int step = 0; step < 18; ++step) {
        const double middle = (inside + outside) / 2;
        (overlap(box, {curve.at(middle), {}}) > 0 ? inside : outside) = middle;
    }
    return outside;
}

}  // namespace

Curve Curve::between(const Box& from, const Box& to, double bend) {
    const Point control = (0.5 * (from.centre + to.centre)) + (2 * bend * normal(from.centre, to.centre));
    const Curve whole{from.centre, control, to.centre};
    const double first = leaving(whole, from, 0, 1);
    const double last = leaving(whole, to, 1, 0);
    return {whole.at(first), blossom(whole, first, last), whole.at(last)};
}

Point Curve::at(double share) const { return blossom(*this, share, share); }

std::vector<Point> Curve::flattened() const {
    const Point across = normal(from, to);
    const double bend = std::abs(((control.x - from.x) * across.x) + ((control.y - from.y) * across.y)) / 2;
    const int pieces = 1 + static_cast<int>(std::sqrt(2 * bend));
    std::vector<Point> corners;
    for (int corner = 0; corner <= pieces; ++corner) {
        corners.push_back(at(static_cast<double>(corner) / pieces));
    }
    return corners;
}

}  // namespace warcast::drawing
