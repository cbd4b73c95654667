#include "shake/search.h"

namespace gomap::shake {
namespace {

class Searcher {
 public:
  explicit Searcher(const Search& plan) : plan_(plan) {}

  Verdict search() {
    verdict_.reference = run(Order::reference());
    repeats(Order::reference(), verdict_.reference);
    while (verdict_.ordersTried < plan_.orders && !verdict_.abandoned && !verdict_.sites.empty()) {
      tryOrder(++verdict_.ordersTried);
      // With every loop blamed, further orders could tell nothing new.
      if (blamed_ == verdict_.sites) break;
    }
    if (!verdict_.abandoned) repeats(Order::reference(), verdict_.reference);
    return std::move(verdict_);
  }

 private:
  Result run(const Order& order) {
    if (plan_.onProgress) plan_.onProgress(verdict_);
    Result result = plan_.run(order);
    verdict_.sites.insert(result.sites.begin(), result.sites.end());
    return result;
  }

  bool differs(const Result& result) const { return !verdict_.noise.sameDespite(result, verdict_.reference); }

  // Whether the order gives that result again. If not, the difference is learnt as noise, or ends the search.
  bool repeats(const Order& order, const Result& expected) {
    constexpr int kMaxLessons = 20;
    Result again = run(order);
    if (verdict_.noise.sameDespite(expected, again)) return true;
    verdict_.abandoned = !verdict_.noise.learn(expected, again) || ++lessons_ > kMaxLessons;
    if (!verdict_.instability || verdict_.abandoned) verdict_.instability = {expected, std::move(again)};
    return false;
  }

  // Alternates the two orders, so that neither a clock nor a coin is likely to pass for a loop.
  bool isCausedByOrder(const Finding& finding, int rounds) {
    for (int round = 0; round < rounds; ++round) {
      if (!repeats(Order::reference(), verdict_.reference) || !repeats(finding.order, finding.result)) return false;
    }
    return true;
  }

  // One order may expose several loops, so it is tried again with those found so far held still.
  void tryOrder(uint64_t number) {
    constexpr int kRoundsOfProof = 4;
    while (!verdict_.abandoned && blamed_ != verdict_.sites) {
      Finding finding;
      finding.result = run(Order::allBut(number, blamed_));
      if (!differs(finding.result)) return;
      finding.order = Order::only(number, finding.result.sites);
      std::erase_if(finding.order.sites, [&](const Site& site) { return blamed_.contains(site); });
      if (!isCausedByOrder(finding, 1)) continue;
      narrow(finding);
      if (!isCausedByOrder(finding, kRoundsOfProof)) continue;
      blamed_.insert(finding.order.sites.begin(), finding.order.sites.end());
      verdict_.findings.push_back(std::move(finding));
    }
  }

  // Spares one site after another for as long as the result still differs.
  void narrow(Finding& finding) {
    for (bool spared = true; spared && finding.order.sites.size() > 1;) {
      spared = false;
      for (const Site& site : Sites(finding.order.sites)) {
        if (finding.order.sites.size() == 1) break;
        Order fewer = finding.order;
        fewer.sites.erase(site);
        Result result = run(fewer);
        if (!differs(result)) continue;
        finding = {std::move(fewer), std::move(result)};
        spared = true;
      }
    }
  }

  const Search& plan_;
  Verdict verdict_;
  Sites blamed_;
  int lessons_ = 0;
};

}  // namespace

Verdict search(const Search& plan) { return Searcher(plan).search(); }

}  // namespace gomap::shake
