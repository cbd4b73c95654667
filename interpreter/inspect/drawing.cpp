#include "inspect/drawing.h"

#include <algorithm>
#include <bitset>
#include <utility>

#include "inspect/chain.h"
#include "inspect/statistics.h"
#include "inspect/value_text.h"
#include "source/characters.h"

namespace gomap::inspect {
namespace {

struct Mark {
  const char* symbol;
  const char* meaning;
};

// By tophash.
constexpr Mark kMarks[rt::kSmallestTophash] = {
    {"·", "empty to the end of the chain"},
    {"×", "emptied"},
    {"lo", "moved to the bucket of the same number"},
    {"hi", "moved to the upper half"},
    {"-", "empty when its bucket moved"},
};

size_t widthOf(std::string_view text) {
  size_t width = 0;
  while (!text.empty()) {
    const source::Character character = source::firstCharacter(text);
    width += source::displayWidth(character.code);
    text.remove_prefix(character.size);
  }
  return width;
}

// Lines of eight cells, in columns as wide as their widest.
class Sheet {
 public:
  void addArray(std::string_view name, const rt::MapType& type, rt::Bucket* array, uint64_t bucketCount) {
    rows_.push_back({.heading = std::string(name)});
    for (uint64_t index = 0; index < bucketCount; ++index) {
      std::string place = std::to_string(index);
      for (const BucketPicture& bucket : pictureOf(type, type.bucketAt(array, index))) {
        addBucket(std::exchange(place, "↳"), bucket);
      }
    }
  }

  [[nodiscard]] std::string text() const {
    std::string text;
    for (const Row& row : rows_) {
      text += row.heading;
      if (row.heading.empty()) {
        text.append(2 + placeWidth_ - widthOf(row.place), ' ').append(row.place).append(row.label).append(" │");
        for (size_t slot = 0; slot < row.cells.size(); ++slot) {
          text.append(" ").append(row.cells[slot]).append(widths_[slot] - widthOf(row.cells[slot]), ' ').append(" │");
        }
      }
      text += '\n';
    }
    for (size_t mark = 0; mark < marksUsed_.size(); ++mark) {
      const std::string symbol = kMarks[mark].symbol;
      if (marksUsed_[mark]) text += symbol + std::string(3 - widthOf(symbol), ' ') + kMarks[mark].meaning + '\n';
    }
    return text;
  }

 private:
  struct Row {
    std::string heading;  // If there is one, it is the whole row.
    std::string place;
    const char* label = "";
    std::array<std::string, rt::kBucketSlots> cells;
  };

  void addBucket(const std::string& place, const BucketPicture& bucket) {
    addRow(place, " tophash", bucket, [&](const SlotPicture& slot) -> std::string {
      if (slot.occupied()) return hexText(slot.tophash, 2);
      marksUsed_.set(slot.tophash);
      return kMarks[slot.tophash].symbol;
    });
    if (std::none_of(bucket.begin(), bucket.end(), [](const SlotPicture& slot) { return slot.occupied(); })) return;
    addRow("", "     key", bucket, [](const SlotPicture& slot) { return slot.key; });
    addRow("", " element", bucket, [](const SlotPicture& slot) { return slot.element; });
  }

  template <class Cell>
  void addRow(const std::string& place, const char* label, const BucketPicture& bucket, Cell cell) {
    Row& row = rows_.emplace_back();
    row.place = place;
    row.label = label;
    placeWidth_ = std::max(placeWidth_, widthOf(place));
    for (size_t slot = 0; slot < bucket.size(); ++slot) {
      row.cells[slot] = cell(bucket[slot]);
      widths_[slot] = std::max({widths_[slot], widthOf(row.cells[slot]), size_t{2}});
    }
  }

  std::vector<Row> rows_;
  size_t placeWidth_ = 0;
  std::array<size_t, rt::kBucketSlots> widths_{};
  std::bitset<rt::kSmallestTophash> marksUsed_;
};

std::string figuresOf(const Statistics& figures) {
  std::string text = counted(figures.length, "entry", "entries") + ", B = " + std::to_string(figures.bucketBits) + ", ";
  text += figures.buckets == 0 ? "no bucket yet" : counted(figures.buckets, "bucket");
  if (figures.overflowBuckets > 0) text += " and " + counted(figures.overflowBuckets, "overflow bucket");
  return text + ", " + counted(figures.bytes, "byte");
}

}  // namespace

std::string draw(const rt::Type& type, const rt::Map* map) {
  const std::string name = printableText(type.string.view());
  if (map == nullptr) return name + ": nil\n";
  const Statistics figures = statisticsOf(*type.map, map);
  Sheet sheet;
  if (map->growing()) {
    const std::string progress = std::to_string(figures.evacuated) + " of " + std::to_string(map->oldBucketCount());
    sheet.addArray(std::string("old buckets (") + (map->doubling() ? "doubling" : "same-size growth") + ", " +
                       progress + " evacuated)",
                   *type.map, map->oldBuckets, map->oldBucketCount());
  }
  if (map->buckets != nullptr) sheet.addArray("buckets", *type.map, map->buckets, map->bucketCount());
  return name + ": " + figuresOf(figures) + "\n" + sheet.text();
}

}  // namespace gomap::inspect
