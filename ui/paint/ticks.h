#pragma once

#include "core/base/numerics.h"

#include <QString>

#include <vector>

namespace kernelscope {

/// 1, 2 or 5 times a power of ten, and at least `least`.
double roundStep(double least);

QString tickText(double tick, double step);

/// A round number to subtract from every tick, where their common digits would crowd out those that differ.
/// Otherwise 0.
double tickOffset(double centre, double half);

struct Tick {
    double value;
    QString text;
};

/// The multiples of a round step, at most about `most` of them.
std::vector<Tick> evenTicks(Interval range, double most, double leastStep = 0);
/// Powers of ten.
std::vector<Tick> decadeTicks(Interval range, double most);

} // namespace kernelscope
