#include "types/canonical.h"

#include "types/interning.h"
#include "types/type_set.h"
#include "types/universe.h"

namespace gomap::types {
namespace {

template <class T, class... Parts>
const T* internParts(Parts... parts) {
  return InternKey(T::kKind, parts...).template intern<T>([&] { return make<T>(parts...); });
}

void addMemberName(InternKey& key, const Object* member) {
  key.add(member->name.id(), member->exported() ? nullptr : member->package);
}

template <class T>
std::vector<T*> withTypes(const std::vector<T*>& members, const TypeList& types) {
  std::vector<T*> copies;
  for (size_t index = 0; index < members.size(); ++index) {
    copies.push_back(make<T>(*members[index]));
    copies.back()->type = types[index];
  }
  return copies;
}

class Canonicalizer {
 public:
  explicit Canonicalizer(const Substitution& substitution) : substitution_(substitution) {}

  const Type* apply(const Type* type) {
    if (type->cachedCanonical) return type->cachedCanonical;
    if (const auto known = substituted_.find(type); known != substituted_.end()) {
      ++parametersMet_;
      return known->second;
    }
    const int64_t parametersBefore = parametersMet_;
    const Type* result = rebuild(type);
    if (parametersMet_ == parametersBefore) {
      type->cachedCanonical = result;
      result->cachedCanonical = result;
    } else if (parametersMet_ > kParametersWithoutMemory) {
      substituted_.emplace(type, result);
    }
    return result;
  }

 private:
  const Type* rebuild(const Type* type) {
    switch (type->kind) {
      case Kind::Basic: return basic(type->as<Basic>()->basicKind);
      case Kind::Pointer: return pointerTo(apply(type->as<Pointer>()->element));
      case Kind::Slice: return sliceOf(apply(type->as<Slice>()->element));
      case Kind::Array: return arrayOf(apply(type->as<Array>()->element), type->as<Array>()->length);
      case Kind::Map: return mapOf(apply(type->as<Map>()->key), apply(type->as<Map>()->element));
      case Kind::Chan: return chanOf(apply(type->as<Chan>()->element), type->as<Chan>()->direction);
      case Kind::Struct: return rebuildStruct(type->as<Struct>()->fields);
      case Kind::Tuple: return tupleOf(typesOf(type->as<Tuple>()->variables));
      case Kind::Signature: {
        const auto* signature = type->as<Signature>();
        return signatureOf(typesOf(signature->parameters->variables), typesOf(signature->results->variables),
                           signature->variadic);
      }
      case Kind::Interface: return rebuildInterface(typeSet(type).methods);
      case Kind::Named: {
        const auto* named = type->as<Named>();
        return instanceOf(named->origin, applyToAll(named->typeArguments), applyToAll(outerArgumentsOf(named)));
      }
      case Kind::TypeParam: {
        ++parametersMet_;
        const Type* argument = substitution_.find(type->as<TypeParam>());
        return argument ? canonical(argument) : type;
      }
      case Kind::Alias: return apply(unalias(type));
      case Kind::Union: break;
    }
    return type;
  }

  TypeList applyToAll(TypeList types) {
    for (const Type*& type : types) type = apply(type);
    return types;
  }

  template <class T>
  TypeList typesOf(const std::vector<T*>& objects) {
    TypeList types;
    types.reserve(objects.size());
    for (const T* object : objects) types.push_back(apply(object->type));
    return types;
  }

  const Type* rebuildStruct(const std::vector<Var*>& fields) {
    const TypeList types = typesOf(fields);
    InternKey key(Kind::Struct);
    key.addTypes(types);
    for (const Var* field : fields) {
      addMemberName(key, field);
      key.add(field->embedded);
      key.addText(field->tag);
    }
    return key.intern<Struct>([&] { return make<Struct>(withTypes(fields, types)); });
  }

  const Type* rebuildInterface(const std::vector<Func*>& methods) {
    if (methods.empty()) return universe().emptyInterface;
    const TypeList signatures = typesOf(methods);
    InternKey key(Kind::Interface);
    key.addTypes(signatures);
    for (const Func* method : methods) addMemberName(key, method);
    return key.intern<Interface>([&] {
      auto* interface = make<Interface>();
      interface->methods = withTypes(methods, signatures);
      return interface;
    });
  }

  // Parts may be shared so heavily that visiting each use would never end. Small types are not worth remembering.
  static constexpr int64_t kParametersWithoutMemory = 32;

  const Substitution& substitution_;
  std::unordered_map<const Type*, const Type*> substituted_;
  int64_t parametersMet_ = 0;  // a result that depends on the substitution must not be cached
};

}  // namespace

const Type* canonical(const Type* type, const Substitution& substitution) {
  return Canonicalizer(substitution).apply(type);
}

const Pointer* pointerTo(const Type* element) { return internParts<Pointer>(element); }

const Slice* sliceOf(const Type* element) { return internParts<Slice>(element); }

const Array* arrayOf(const Type* element, int64_t length) { return internParts<Array>(element, length); }

const Map* mapOf(const Type* key, const Type* element) { return internParts<Map>(key, element); }

const Chan* chanOf(const Type* element, ChanDirection direction) { return internParts<Chan>(element, direction); }

const Tuple* tupleOf(const TypeList& elements) {
  if (elements.empty()) return universe().emptyTuple;
  InternKey key(Kind::Tuple);
  key.addTypes(elements);
  return key.intern<Tuple>([&] {
    auto* tuple = make<Tuple>();
    for (const Type* element : elements) {
      tuple->variables.push_back(make<Var>(source::Symbol(), source::kNoPos, nullptr, element));
    }
    return tuple;
  });
}

const Signature* signatureOf(const TypeList& parameters, const TypeList& results, bool variadic) {
  return internParts<Signature>(tupleOf(parameters), tupleOf(results), variadic);
}

}  // namespace gomap::types
