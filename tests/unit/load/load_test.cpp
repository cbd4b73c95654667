#include <gtest/gtest.h>

#include "load/build_constraints.h"
#include "load/coverage.h"
#include "load/module.h"

namespace gomap::load {
namespace {

bool builds(const std::string& text) { return constraintAllowsBuild({"a.go", text}); }

TEST(BuildConstraints, GoByFileName) {
  for (const char* name : {"a.go", "windows.go", "a_linux.go", "a_linux_amd64.go", "a_windows_b.go", "test.go"}) {
    EXPECT_TRUE(nameAllowsBuild(name)) << name;
  }
  for (const char* name : {"a_test.go", "_a.go", ".a.go", "a_windows.go", "a_arm64.go", "a_darwin_amd64.go"}) {
    EXPECT_FALSE(nameAllowsBuild(name)) << name;
  }
}

TEST(BuildConstraints, EvaluateTheDirective) {
  EXPECT_TRUE(builds("//go:build linux || windows && arm\n"));
  EXPECT_FALSE(builds("//go:build (linux || windows) && arm\n"));
  EXPECT_TRUE(builds("//go:build go1.26 && !go1.27 && !cgo\r\n"));
  EXPECT_FALSE(builds("/* licence */\n// more\n\n//go:build ignore\npackage a"));
  EXPECT_TRUE(builds("package a\n//go:build ignore\n"));
}

TEST(BuildConstraints, RefuseAMalformedDirective) {
  EXPECT_THROW(builds("//go:build linux &&\n"), LoadError);
  EXPECT_THROW(builds("//go:build linux amd64\n"), LoadError);
  EXPECT_THROW(builds("//go:build " + std::string(1'000'000, '(')), LoadError);
}

TEST(Coverage, TellsMissingPackagesFromMissingNames) {
  constexpr std::string_view kGaps = "# os\nnet/http\nos Chown File.Chown\n";
  EXPECT_TRUE(lacksPackage(kGaps, "net/http"));
  EXPECT_FALSE(lacksPackage(kGaps, "net"));
  EXPECT_FALSE(lacksPackage(kGaps, "os"));
  EXPECT_TRUE(lacksName(kGaps, "os", "File.Chown"));
  EXPECT_FALSE(lacksName(kGaps, "os", "File"));
}

TEST(Modules, KeepInternalPackagesToTheirTree) {
  EXPECT_TRUE(isVisibleTo("m/a/internal/b", "m/a"));
  EXPECT_TRUE(isVisibleTo("m/a/internal", "m/a/c"));
  EXPECT_FALSE(isVisibleTo("m/a/internal/b", "m/ab"));
  EXPECT_TRUE(isVisibleTo("m/internals", "other"));
}

}  // namespace
}  // namespace gomap::load
