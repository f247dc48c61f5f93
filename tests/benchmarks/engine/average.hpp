#pragma once

#include <algorithm>
#include <cmath>
#include <ctime>

namespace nevasca::benchmark {

/// Of the whole process, so that other programs on the machine matter little.
inline double cpuSeconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

/// A mean with its 95% margin.
class Average {
public:
    void add(double value) {
        ++count_;
        sum_ += value;
        squares_ += value * value;
        most_ = std::max(most_, value);
    }
    int count() const { return count_; }
    double mean() const { return sum_ / std::max(1, count_); }
    double most() const { return most_; }
    double margin() const {
        return 1.96 * std::sqrt((squares_ - sum_ * mean()) / std::max(1, count_ - 1) /
                                std::max(1, count_));
    }

private:
    int count_ = 0;
    double sum_ = 0;
    double squares_ = 0;
    double most_ = 0;
};

} // namespace nevasca::benchmark
