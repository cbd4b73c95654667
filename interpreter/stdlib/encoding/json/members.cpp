#include "stdlib/encoding/json/members.h"

#include <utf8proc.h>

#include <algorithm>

#include "stdlib/encoding/json/strings.h"
#include "stdlib/internal/abi/place.h"
#include "stdlib/internal/abi/type_cache.h"
#include "stdlib/reflect/struct_tag.h"
#include "stdlib/unicode/runes.h"

namespace gomap::stdlib::json {
namespace {

using rt::Kind;
using Embeddings = std::vector<const rt::Field*>;

void putFolded(strconv::ByteBuffer& out, std::string_view name) {
  while (!name.empty()) {
    const auto [rune, width] = rt::decodeRune(name);
    out.putRune(unicode::foldCase(rune));
    name.remove_prefix(width);
  }
}

bool isAllowedName(std::string_view name) {
  for (size_t at = 0; at < name.size();) {
    const auto [rune, width] = rt::decodeRune(name.substr(at));
    const utf8proc_category_t category = utf8proc_category(rune);
    const bool isAlphanumeric =
        (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO) || category == UTF8PROC_CATEGORY_ND;
    const bool isPunctuation = rune >= ' ' && rune <= '~' && std::string_view("\"'`\\").find(name[at]) == name.npos;
    if (!isAlphanumeric && !isPunctuation) return false;
    at += width;
  }
  return !name.empty();
}

const rt::Type* withoutStar(const rt::Type* type) {
  return type->kind == Kind::Pointer && type->name.size == 0 ? type->element : type;
}

Member describeMember(const rt::Field& field, const std::string& tag, const Embeddings& embeddings) {
  const std::string taggedName = tag.substr(0, tag.find(','));
  const auto hasOption = [options = tag + ','](const char* option) { return options.find(option) != options.npos; };
  const Kind kind = withoutStar(field.type)->kind;
  const bool isScalar = kind == Kind::Bool || kind == Kind::String || abi::isInteger(kind) || abi::isFloat(kind);

  Member member{.embeddings = embeddings,
                .field = &field,
                .isTagged = isAllowedName(taggedName),
                .omitsEmpty = hasOption(",omitempty,"),
                .omitsZero = hasOption(",omitzero,"),
                .isQuoted = hasOption(",string,") && isScalar};
  member.name = member.isTagged ? taggedName : field.name.view();
  for (const rt::Field* outer : embeddings) (member.trail += outer->name.view()) += '.';
  member.trail += member.name;

  strconv::ScratchBuffer text;
  putFolded(text, member.name);
  member.foldedName = text.view();
  for (const bool escapeHtml : {false, true}) {
    text.truncate(0);
    putString(text, member.name, escapeHtml);
    text.put(':');
    member.label[escapeHtml] = text.view();
  }
  return member;
}

// Every field that claims a name, shallowest first.
std::vector<Member> claimants(const rt::Type* outermost) {
  struct Visit {
    const rt::Type* type;
    Embeddings path;
    bool isAmbiguous = false;  // The struct is embedded twice at this depth, so none of its own fields can win.
  };
  std::vector<Visit> visits = {{outermost, {}}};
  std::vector<Member> found;
  for (size_t next = 0; next < visits.size(); ++next) {
    const Visit visit = visits[next];
    for (const rt::Field& field : visit.type->fields) {
      const rt::Type* inner = withoutStar(field.type);
      const bool embedsStruct = field.embedded && inner->kind == Kind::Struct;
      const std::string tag = reflect::lookUpTag(field.tag.view(), "json").value_or("");
      if (tag == "-" || (field.packagePath.size != 0 && !embedsStruct)) continue;

      const Member member = describeMember(field, tag, visit.path);
      if (member.isTagged || !embedsStruct) {
        found.insert(found.end(), visit.isAmbiguous ? 2 : 1, member);
      } else if (const auto earlier = std::ranges::find(visits, inner, &Visit::type); earlier != visits.end()) {
        earlier->isAmbiguous |= earlier->path.size() > visit.path.size();
      } else {
        visits.push_back({inner, visit.path});
        visits.back().path.push_back(&field);
      }
    }
  }
  return found;
}

// A name goes to the shallowest field, then to a tagged one, and to none in a tie.
std::vector<Member> chooseMembers(const rt::Type* type) {
  const std::vector<Member> all = claimants(type);
  const auto rank = [](const Member& member) { return 2 * member.embeddings.size() + (member.isTagged ? 0 : 1); };
  std::vector<Member> winners;
  for (const Member& member : all) {
    const auto blocks = [&](const Member& other) {
      return &other != &member && other.name == member.name && rank(other) <= rank(member);
    };
    if (std::ranges::none_of(all, blocks)) winners.push_back(member);
  }

  // The fields of one struct lie in an array, so their addresses are in the order of their declarations.
  const auto pathOf = [](const Member& member) {
    Embeddings path = member.embeddings;
    path.push_back(member.field);
    return path;
  };
  std::ranges::sort(winners, {}, pathOf);
  return winners;
}

}  // namespace

std::span<const Member> membersOf(const rt::Type* type) {
  static abi::TypeCache<std::vector<Member>> known;
  return known.get(type, [&] { return chooseMembers(type); });
}

const Member* findMember(std::span<const Member> members, std::string_view key) {
  auto found = std::ranges::find(members, key, &Member::name);
  if (found == members.end()) {
    strconv::ScratchBuffer folded;
    putFolded(folded, key);
    found = std::ranges::find(members, folded.view(), &Member::foldedName);
  }
  return found == members.end() ? nullptr : &*found;
}

}  // namespace gomap::stdlib::json
