gomap_layer(syntax USES ast LINKS gomap_grammar)
# ANTLR's headers take longer to compile than any of these files.
set_target_properties(gomap_syntax PROPERTIES UNITY_BUILD ON)
