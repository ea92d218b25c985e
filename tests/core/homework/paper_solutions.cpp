#include "tests/core/homework/paper_solutions.h"

#include <QRegularExpression>
#include <algorithm>
#include <array>
#include <boost/rational.hpp>
#include <cmath>
#include <functional>
#include <optional>
#include <stdexcept>

namespace kernelscope::testing {

namespace {

using Exact = boost::rational<long long>;
using Row = std::vector<Exact>;
using Rows = std::vector<Row>;

Exact exactOf(QString text) {
    const QStringList parts = text.replace("−", "-").split('/');
    return {parts.front().toLongLong(), parts.size() > 1 ? parts.back().toLongLong() : 1};
}

Row rowOf(const QString& text) {
    Row row;
    std::ranges::transform(text.split(", "), std::back_inserter(row), exactOf);
    return row;
}

std::string written(const Row& row) {
    QStringList entries;
    for (const Exact& entry : row) {
        entries << QString("%1/%2").arg(entry.numerator()).arg(entry.denominator());
    }
    return entries.join("; ").toStdString();
}

std::string writtenRoot(const Exact& square) {
    return QString("sqrt(%1)").arg(written({square}).c_str()).toStdString();
}

int signOf(const Exact& value) {
    return value.numerator() > 0 ? 1 : value.numerator() < 0 ? -1 : 0;
}

Exact inner(const Row& a, const Row& b) {
    Exact sum;
    for (std::size_t k = 0; k < a.size(); ++k) {
        sum += a[k] * b[k];
    }
    return sum;
}

void insist(bool holds, const QString& what) {
    if (!holds) {
        throw std::runtime_error(what.toStdString());
    }
}

/// Gauss–Jordan on rows whose last entry is the right side. Empty unless there is exactly one solution.
std::optional<Row> solveExactly(Rows rows) {
    const std::size_t n = rows.size();
    for (std::size_t column = 0; column < n; ++column) {
        const auto pivot = std::find_if(rows.begin() + static_cast<std::ptrdiff_t>(column), rows.end(),
                                        [column](const Row& row) { return signOf(row[column]) != 0; });
        if (pivot == rows.end()) {
            return std::nullopt;
        }
        std::swap(*pivot, rows[column]);
        for (std::size_t r = 0; r < n; ++r) {
            const Exact factor = r == column ? Exact() : rows[r][column] / rows[column][column];
            for (std::size_t k = 0; k <= n; ++k) {
                rows[r][k] -= factor * rows[column][k];
            }
        }
    }
    Row solution(n);
    for (std::size_t r = 0; r < n; ++r) {
        solution[r] = rows[r][n] / rows[r][r];
    }
    return solution;
}

/// What a student reads off the page.
struct PrintedPage {
    explicit PrintedPage(QString printed) : text(std::move(printed)) {
        static const QRegularExpression point(R"((?:x[₁-₆]|\b[uv]) = \(([^)]*)\))");
        static const QRegularExpression label("y[₁-₆] = ([+−]1)");
        static const QRegularExpression quadratic(
            R"(k\(x, z\) = \((\d*) ?x·z ([+−]) (\d+)\)²(?: \+ (\d+) x·z)?\n)");
        for (const auto& match : point.globalMatch(text)) {
            x.push_back(rowOf(match.captured(1)));
        }
        for (const auto& match : label.globalMatch(text)) {
            y.push_back(exactOf(match.captured(1)));
        }
        if (const auto match = quadratic.match(text); match.hasMatch()) {
            const Exact gamma = match.captured(1).isEmpty() ? Exact(1) : exactOf(match.captured(1));
            const Exact c = exactOf(match.captured(2) + match.captured(3));
            powers = {c * c, 2 * gamma * c + exactOf(match.captured(4)), gamma * gamma};
        }
    }

    void says(const QString& convention) const {
        insist(text.contains(convention), convention + " is not in\n" + text);
    }
    /// The number or the vector that follows these words.
    Row after(const QString& words) const {
        static const QRegularExpression value(R"(^(?|\(([^)]*)\)|([−\d/]+)))");
        says(words);
        return rowOf(value.match(text.mid(text.indexOf(words) + words.size())).captured(1));
    }
    Exact k(const Row& a, const Row& b) const {
        const Exact product = inner(a, b);
        return inner(powers, {1, product, product * product});
    }
    Exact k(std::size_t i, std::size_t j) const { return k(x.at(i), x.at(j)); }
    Row gram() const {
        Row entries(x.size() * x.size());
        for (std::size_t n = 0; n < entries.size(); ++n) {
            entries[n] = k(n / x.size(), n % x.size());
        }
        return entries;
    }
    /// Σ αᵢyᵢk(xᵢ, z)
    Exact sumAt(const Row& alpha, const Row& z) const {
        Exact sum;
        for (std::size_t i = 0; i < x.size(); ++i) {
            sum += alpha[i] * y[i] * k(x[i], z);
        }
        return sum;
    }
    Row weights(const Row& alpha) const { return {sumAt(alpha, {1, 0}), sumAt(alpha, {0, 1})}; }

    QString text;
    Rows x;
    Row y;
    Row powers{0, 1, 0}; ///< the kernel's coefficients of 1, x·z and (x·z)²
};

PaperAnswers perceptronOnPaper(const PrintedPage& page) {
    page.says("f(x) = w·x + b, and starts from w = (0, 0) and b = 0");
    page.says("each point once, in the order");
    page.says("mistake if yf(x) ≤ 0");
    page.says("adds yx to w, and y to b");
    Row w(2);
    Exact b;
    Row scores(page.x.size());
    for (std::size_t i = 0; i < scores.size(); ++i) {
        scores[i] = inner(w, page.x[i]) + b;
        if (signOf(page.y[i] * scores[i]) <= 0) {
            w = {w[0] + page.y[i] * page.x[i][0], w[1] + page.y[i] * page.x[i][1]};
            b += page.y[i];
        }
    }
    return {{"scores", written(scores)}, {"w", written(w)}, {"b", written({b})}};
}

PaperAnswers kernelPerceptronOnPaper(const PrintedPage& page) {
    page.says("with no bias");
    page.says("start at 0. Make two passes");
    page.says("≤ 0, so a score of 0 counts as a mistake. A mistake adds 1");
    const std::size_t n = page.x.size();
    Row alpha(n);
    Row scores(2 * n);
    for (std::size_t step = 0; step < scores.size(); ++step) {
        scores[step] = page.sumAt(alpha, page.x[step % n]);
        alpha[step % n] += signOf(page.y[step % n] * scores[step]) <= 0 ? 1 : 0;
    }
    scores.resize(n);
    return {{"scores", written(scores)}, {"alpha", written(alpha)}};
}

PaperAnswers gramOnPaper(const PrintedPage& page) {
    page.says("exp(−(‖x − z‖²)/(2σ²))");
    const Exact sigma = page.after("σ = ").front();
    const Row apart{page.x[0][0] - page.x[1][0], page.x[0][1] - page.x[1][1]};
    return {{"gram", written(page.gram())},
            {"exponent", written({inner(apart, apart) / (2 * sigma * sigma)})}};
}

// This map has x₁x₂ twice, and its own order and signs.
PaperAnswers featureMapOnPaper(const PrintedPage& page) {
    const auto root = [&page](std::size_t power) {
        return QString::fromStdString(writtenRoot(page.powers[power]));
    };
    const QString phi =
        QString("(%1, -%2*x1, %2*x2, %3*x1*x1, %3*x1*x2, %3*x2*x1, %3*x2^2)").arg(root(0), root(1), root(2));
    return {{"phi", phi.toStdString()},
            {"product", written({page.k(0, 1)})},
            {"length", writtenRoot(page.k(0, 0))}};
}

PaperAnswers distanceOnPaper(const PrintedPage& page) {
    page.says("m = (φ(x₁) + φ(x₂))/2");
    const auto squaredLength = [&page](const Row& shares) {
        Exact sum;
        for (std::size_t n = 0; n < 9; ++n) {
            sum += shares[n / 3] * shares[n % 3] * page.k(n / 3, n % 3);
        }
        return sum;
    };
    return {{"distance", writtenRoot(squaredLength({1, -1, 0}))},
            {"mean", written({squaredLength({Exact(1, 2), Exact(1, 2), -1})})}};
}

PaperAnswers isKernelOnPaper(const PrintedPage& page) {
    const Exact determinant = page.k(0, 0) * page.k(1, 1) - page.k(0, 1) * page.k(1, 0);
    const bool isProved =
        std::ranges::all_of(page.powers, [](const Exact& power) { return signOf(power) >= 0; });
    const Row mirror{-page.x[0][0], -page.x[0][1]};
    const bool isRefuted = abs(page.k(page.x[0], mirror)) > abs(page.k(0, 0));
    insist(isProved != isRefuted, "Neither argument decides\n" + page.text);
    return {{"gram", written(page.gram())},
            {"determinant", written({determinant})},
            {"coefficient", written({page.powers[1]})},
            {"valid", isProved ? "Yes" : "No"}};
}

/// The α and then the b at which these points have y·f = 1, where the others keep their `alpha`.
std::optional<Row> onMargins(const PrintedPage& page, const std::vector<bool>& isOn, const Row& alpha) {
    const std::size_t n = page.x.size();
    Rows rows(n + 1, Row(n + 2));
    for (std::size_t i = 0; i < n; ++i) {
        for (std::size_t j = 0; j < n; ++j) {
            rows[i][j] = isOn[i] ? page.y[j] * page.k(i, j) : Exact(i == j ? 1 : 0);
        }
        rows[i][n] = isOn[i] ? 1 : 0;
        rows[i][n + 1] = isOn[i] ? page.y[i] : alpha[i];
        rows[n][i] = page.y[i];
    }
    return solveExactly(rows);
}

// Tries every set of support vectors, until the KKT conditions hold.
PaperAnswers svmOnPaper(const PrintedPage& page) {
    page.says("f(x) = w·x + b. It minimises ‖w‖²/2 subject to y_i f(x_i) ≥ 1");
    page.says("the distance from the boundary f = 0 to the nearest point");
    const std::size_t n = page.x.size();
    for (unsigned chosen = 1; chosen < 1U << n; ++chosen) {
        std::vector<bool> isOn(n);
        for (std::size_t i = 0; i < n; ++i) {
            isOn[i] = (chosen >> i & 1U) != 0;
        }
        std::optional<Row> alpha = onMargins(page, isOn, Row(n));
        if (!alpha) {
            continue;
        }
        const Exact b = alpha->back();
        alpha->pop_back();
        const Row w = page.weights(*alpha);
        bool holds = true;
        for (std::size_t i = 0; i < n; ++i) {
            holds =
                holds && signOf((*alpha)[i]) >= 0 && signOf(page.y[i] * (inner(w, page.x[i]) + b) - 1) >= 0;
        }
        if (holds) {
            return {{"alpha", written(*alpha)},
                    {"w", written(w)},
                    {"b", written({b})},
                    {"margin", writtenRoot(1 / inner(w, w))}};
        }
    }
    return {};
}

PaperAnswers softMarginOnPaper(const PrintedPage& page) {
    page.says("It minimises ‖w‖²/2 + C∑_i ξ_i");
    page.says("strictly between 0 and C");
    const Exact c = page.after("With C = ").front();
    const Row w = page.after("solution is w = ");
    const Exact b = page.after("and b = ").front();
    const std::size_t n = page.x.size();
    Row slack(n);
    Row alpha(n);
    std::vector<bool> isOn(n);
    QStringList cases;
    for (std::size_t i = 0; i < n; ++i) {
        const Exact shortfall = 1 - page.y[i] * (inner(w, page.x[i]) + b);
        slack[i] = std::max(shortfall, Exact());
        alpha[i] = signOf(shortfall) > 0 ? c : Exact();
        isOn[i] = signOf(shortfall) == 0;
        cases << (isOn[i] ? "0 < α < C" : signOf(shortfall) > 0 ? "α = C" : "α = 0");
    }
    alpha = onMargins(page, isOn, alpha).value_or(Row(n + 1));
    insist(page.weights(alpha) == w && alpha.back() == b, "That is not the solution of\n" + page.text);
    for (std::size_t i = 0; i < n; ++i) {
        insist(!isOn[i] || (signOf(alpha[i]) > 0 && alpha[i] < c),
               "A multiplier is not free in\n" + page.text);
    }
    return {{"slack", written(slack)},
            {"cases", cases.join(", ").toStdString()},
            {"objective", written({inner(w, w) / 2 + c * inner(slack, Row(n, 1))})}};
}

PaperAnswers scoreOnPaper(const PrintedPage& page) {
    page.says("f(x) = ∑_i α_i y_i k(x_i, x) + b");
    const Row z = page.after("new point is z = ");
    Row values(page.x.size());
    std::ranges::transform(page.x, values.begin(), [&](const Row& x) { return page.k(x, z); });
    return {{"kernels", written(values)},
            {"score", written({page.sumAt(page.after("given α = "), z) + page.after("and b = ").front()})}};
}

// The dual is a parabola along the line that keeps Σαy, and three of its values find its top.
PaperAnswers smoStepOnPaper(const PrintedPage& page) {
    static const QRegularExpression pair("over α(.) and α(.)");
    page.says("E_i = ∑_j α_j y_j K_ij − y_i");
    const auto index = [&page](int which) {
        return static_cast<std::size_t>(QString("₁₂₃₄").indexOf(pair.match(page.text).captured(which)));
    };
    const std::size_t i = index(1);
    const std::size_t j = index(2);
    const Exact c = page.after("where C = ").front();
    const Row start = page.after("stands at α = ");
    const auto moved = [&](const Exact& t) {
        Row alpha = start;
        alpha[i] += page.y[i] * t;
        alpha[j] -= page.y[j] * t;
        return alpha;
    };
    const auto dual = [&](const Exact& t) {
        const Row w = page.weights(moved(t));
        return inner(moved(t), Row(start.size(), 1)) - inner(w, w) / 2;
    };
    const Exact eta = 2 * dual(0) - dual(1) - dual(-1);
    Exact t = (dual(1) - dual(-1)) / (2 * eta);
    for (const auto& [point, sign] : {std::pair(i, page.y[i]), std::pair(j, -page.y[j])}) {
        t = sign * (std::clamp(start[point] + sign * t, Exact(), c) - start[point]);
    }
    Row errors(start.size());
    std::ranges::transform(page.x, page.y, errors.begin(),
                           [&](const Row& x, const Exact& y) { return page.sumAt(start, x) - y; });
    return {{"errors", written(errors)}, {"eta", written({eta})}, {"alpha", written(moved(t))}};
}

PaperAnswers stringsOnPaper(const PrintedPage& page) {
    static const QRegularExpression strings(R"(s₁ = (\w+), s₂ = (\w+) and s₃ = (\w+))");
    page.says("Places may overlap");
    const QStringList s = strings.match(page.text).capturedTexts().mid(1);
    Row gram;
    for (const QString& left : s) {
        for (const QString& right : s) {
            Exact& pairs = gram.emplace_back();
            for (qsizetype k = 0; k + 2 <= left.size(); ++k) {
                pairs += right.count(left.mid(k, 2));
            }
        }
    }
    return {{"gram", written(gram)}, {"normalized", writtenRoot(gram[1] * gram[1] / (gram[0] * gram[4]))}};
}

} // namespace

PaperAnswers workOnPaper(const QString& exercise, const QString& page) {
    static const std::map<QString, PaperAnswers (*)(const PrintedPage&)> methods{
        {"perceptron", perceptronOnPaper},
        {"kernel-perceptron", kernelPerceptronOnPaper},
        {"gram", gramOnPaper},
        {"feature-map", featureMapOnPaper},
        {"distance", distanceOnPaper},
        {"is-kernel", isKernelOnPaper},
        {"svm", svmOnPaper},
        {"svm-ties", svmOnPaper},
        {"soft-margin", softMarginOnPaper},
        {"score", scoreOnPaper},
        {"smo-step", smoStepOnPaper},
        {"strings", stringsOnPaper}};
    return methods.at(exercise)(PrintedPage(page));
}

std::vector<double> numbersOnPaper(const std::string& answer) {
    std::vector<double> numbers;
    for (QString entry : QString::fromStdString(answer).split("; ")) {
        const bool isRoot = entry.startsWith("sqrt");
        const auto value = boost::rational_cast<double>(exactOf(entry.remove("sqrt(").remove(')')));
        numbers.push_back(isRoot ? std::sqrt(value) : value);
    }
    return numbers;
}

} // namespace kernelscope::testing
