// Each link is from `ninefold-puzzle generate --format link`, and was picked for a plain step in an
// uncluttered position. `ninefold-puzzle explain` reads it.

#include "client/core/learn/specimens.hpp"

#include <string_view>

#include "engine/formats/link.hpp"

namespace ninefold::client {
namespace {

// With no default, a new technique does not compile until it has an example.
std::string_view specimen_link(Technique technique) {
  using enum Technique;
  switch (technique) {
    case hidden_single: return "ninefold://puzzle/BAmgBWaIqWmJxhdWSpMEr4FKzBUgrJONqCdSQwpAAdbIAcQ";
    case cage_remainder:
      return "ninefold://puzzle/BCAg3woWFEkSoVuAiqWREEzCQCNAmWSVFCC2AyEQhjIUpgiEMhCnMhKRkIc6kJ"
             "WNjDnU1q1sc574RixknTpCMa1lOdLRvWssYza96yljGSWFm0yICERCVSkiT2Exz3xk0jgHScFQA";
    case naked_single: return "ninefold://puzzle/BAjgVmgvSIokAsQuUE7hETC9BYxUoAqwITwspUCIUoGg";
    case cage_combination:
      return "ninefold://puzzle/BB8giYuXUgALgBNMBBIALACcFiwoA6EQhkIUxwiQMiSmOpaBsSUxlLa1jnvfBc"
             "HOc-L4Qg6U5xpWtryxmNNVtfeM87qtt7xznTDiykVhhjyVEClFnDxxj0lDzyxzTTA9dgMkQ";
    case innies_outies:
      return "ninefold://puzzle/BCHggAAAAAAAAAAAAASgghBiCijDDkBBiElFmDkBGnElFljnnmnIIopJqKIIIK"
             "qpJrLILsMstNtuOrsPPtQNuOwxPPtRxySQxPSymnkClEmmolmElliqElFHnDIliqHEjrCilhlnCgEGeL"
             "3Q";
    case pointing: return "ninefold://puzzle/BAlgAWXIhJQja6ZRWQixC15yqqMRQIoVwWQCJhMA4ClXkw";
    case cage_pointing:
      return "ninefold://puzzle/BBzggAAAAAAAAAAAAAPhCIYyFKY6BJURZTHQxKiLa1zmJSQjWue-EIRjKc6UrW"
             "0pTnemK2zrfL0xXudb5ynvd_8U4tss4glcco5NAglA1JZQ0Uwk09QQksYoRY6w";
    case claiming: return "ninefold://puzzle/BAjgXWAYipVeAvYRK4EJAC0xK5UToJxQwrYBBMwHJWvA";
    case cage_permutation:
      return "ninefold://puzzle/BBxggAAAAAAAAAAAAAOhCIQxkKUxhDGQhTmMhCCESdSlsa5yXwWtjYyk-E6UbG"
             "Va2ne-MYzm2r33vmc61fe-c70VZR0xEtEs0Yw0Us09A8UgxkpU5BcgbFIoQQ";
    case naked_pair: return "ninefold://puzzle/BAigTBIUlVDBgC8QYsmLKiq1ASiBchdKNhcEAzT8KIw";
    case law_of_leftovers:
      return "ninefold://puzzle/BBUhAxYVkLgCkUaLQAAFcIyRsAIidRWQAAAERIgAQESIgAREyIkRFM2JkRFNmZ"
             "kdFM2hndFU4hndVU4iHd3U4iAUJrSmw";
    case hidden_pair: return "ninefold://puzzle/BAjgIpBhMreMEFjAXJCpMXJDBMIlU0L1sURCi4c1uQlQ";
    case naked_triple: return "ninefold://puzzle/BAggCQmWkrEVCAKoGLXATxAkuC4VE8ISKiQwJ4VXg";
    case hidden_triple: return "ninefold://puzzle/BAhgBMrEwXSnUIihImCd7AgYKiIWnZAuQkWAtzIWsg";
    case naked_quad: return "ninefold://puzzle/BAggWQKGCJASI2CswkQAXMBaAVsTEiBcoRV1LVpbQ";
    case hidden_quad: return "ninefold://puzzle/BAggVJol0jBMhMYoABW6dAjVaBMgoWC4KAiHNXoOQ";
    case x_wing: return "ninefold://puzzle/BAigRWmAWUBBhOyRGaAqC4ivImhVZEF0ACtFguO9l-w";
    case swordfish: return "ninefold://puzzle/BAigCSNE4gQLEGAmYVsIJiVUSYVXJFAIQSqoAOH4RzQ";
    case hidden_cage:
      return "ninefold://puzzle/BBvggAAAAAAAAAAAAANhEMYyEKUIhDGY5zoElKTHUpC1sa5znLWxjXvhCMYxa-"
             "EJTnStrWvKlKVxi9861veMYvklNgoUhgk09Q9Ng5ZMc0opJBQxA4lDUohQ";
    case skyscraper: return "ninefold://puzzle/BAkgSWiEAXYF7JIok1qwTAYWphUmqohIRSBQMQRhw4owg";
    case two_string_kite: return "ninefold://puzzle/BAjgLiGCBWhciWFLkBHAoiJUFSFhEqSKzLlbjA2bPQyQ";
    case xy_wing: return "ninefold://puzzle/BAggKBcjUXGF0kQjaYuALDEZBBZhIQFLEgqxnuFAg";
    case finned_x_wing: return "ninefold://puzzle/BAigJRoLriDBMXCgWkWTFES9QwERQkoKpi8cAIlatSg";
    case empty_rectangle: return "ninefold://puzzle/BAigFS8TBYXkgC1V1AKKpoAYRUsDCuBIsRuUAqMEVZw";
    case xyz_wing: return "ninefold://puzzle/BAggSBACSiuFCy4gTC2BWIVMC6JJiiSAFgQjpaFag";
    case unique_rectangle: return "ninefold://puzzle/BAigUWK4CpglOJIuIlhIBcTIixApi5QqEMElgD1KMBQ";
    case jellyfish: return "ninefold://puzzle/BAigKXVkxGImXAusBEqsCipICCgFS4haasV5AaHlNdQ";
    case finned_swordfish: return "ninefold://puzzle/BAigDAogIlxFKk1kUguVXULhhVRaM0hUwJpC4Mg0Olw";
    case simple_colouring: return "ninefold://puzzle/BAggXwAgSMFBiJVRgkVAXIFlWCkBIqSIALxPLI35w";
    case w_wing: return "ninefold://puzzle/BAkgYKEEVBALkWFCkWFxFdMQTWiQXWIhUQVWIkgjQmJHQ";
    case bug_plus_one: return "ninefold://puzzle/BAkgCxRMXmYgCFhNikVS6qyBhOF1BCIKyL4F2CQWd26cw";
    case finned_jellyfish: return "ninefold://puzzle/BAjgEwwpYjggLCoswUnNEWXvIswJigwXgWooFQtHRWjA";
    case als_xz: return "ninefold://puzzle/BAggJBELRC9U1ACpiESyRSli4BhdGwXwGAq-ZqvZQ";
    case x_chain: return "ninefold://puzzle/BAkgVCFwxa4gjCmACmElFhBdJCwBCkrLCV8BKYUOq9lQw";
    case xy_chain: return "ninefold://puzzle/BAjgJKgXQJRrMsUgiDATwpELgmtQgRvWJZMC7A7VDmIQ";
    case alternating_inference_chain:
      return "ninefold://puzzle/BAigVwLhMiwEiZUYqWFqIzESFhQiVCqhgLCkAQ2QbDA";
    case forcing_chain: return "ninefold://puzzle/BAggIF1URhMFiuBUQJC7AwUFxKpAE0RZNgknzV86g";
  }
  return {};
}

std::string_view specimen_link(Variant variant) {
  switch (variant) {
    case Variant::classic:
      return "ninefold://puzzle/BAsgWuhSZGiaSxJhdOFAnUYtK6FaTFLBWVGF0CyCSsCVbsWsFmdVg";
    case Variant::x: return "ninefold://puzzle/BAoiYE40sKVgkJixghatBJWKcFBiULFyYiMI1uKxpYTFW7RhA";
    case Variant::jigsaw:
      return "ninefold://puzzle/BBdhSXChIhYvQYRCV6mI3igwlO2CVLhhQQqYmRKBhYAAAERECIiIjEARCIzFQV"
             "CMzFVVERjFVdERjFXdmZjhXdmhoh3d4iIgzb4Cyw";
    case Variant::killer:
      return "ninefold://puzzle/BCCgxECVUKgCt0LKkAvO0hTEIBQinRGoAnFeJIWDIQiEIZCEKEQjDIc5SoMYZz"
             "nSlClLYxrnogpcWNc98FKjKU5zpWsbWnO9K4xm173pjGM5LWPURVZJLZLUJFYJQIZVNNUVObfxOrQ";
  }
  return {};
}

}  // namespace

Exercise example_of(Technique technique) {
  return exercise_in(formats::read_link(specimen_link(technique))->puzzle, technique).value();
}

Puzzle sample_of(Variant variant) {
  return formats::read_link(specimen_link(variant))->puzzle;
}

}  // namespace ninefold::client
