package unicode

var Properties = listProperties()

func listProperties() map[string]*RangeTable {
	tables := tablesNamed(namesIn(properties), property)
	tables["STerm"] = STerm
	return tables
}

func property(name string) *RangeTable { return table(properties, name) }

var STerm = Sentence_Terminal

var (
	ASCII_Hex_Digit                    = property("ASCII_Hex_Digit")
	Bidi_Control                       = property("Bidi_Control")
	Dash                               = property("Dash")
	Deprecated                         = property("Deprecated")
	Diacritic                          = property("Diacritic")
	Extender                           = property("Extender")
	Hex_Digit                          = property("Hex_Digit")
	Hyphen                             = property("Hyphen")
	IDS_Binary_Operator                = property("IDS_Binary_Operator")
	IDS_Trinary_Operator               = property("IDS_Trinary_Operator")
	Ideographic                        = property("Ideographic")
	Join_Control                       = property("Join_Control")
	Logical_Order_Exception            = property("Logical_Order_Exception")
	Noncharacter_Code_Point            = property("Noncharacter_Code_Point")
	Other_Alphabetic                   = property("Other_Alphabetic")
	Other_Default_Ignorable_Code_Point = property("Other_Default_Ignorable_Code_Point")
	Other_Grapheme_Extend              = property("Other_Grapheme_Extend")
	Other_ID_Continue                  = property("Other_ID_Continue")
	Other_ID_Start                     = property("Other_ID_Start")
	Other_Lowercase                    = property("Other_Lowercase")
	Other_Math                         = property("Other_Math")
	Other_Uppercase                    = property("Other_Uppercase")
	Pattern_Syntax                     = property("Pattern_Syntax")
	Pattern_White_Space                = property("Pattern_White_Space")
	Prepended_Concatenation_Mark       = property("Prepended_Concatenation_Mark")
	Quotation_Mark                     = property("Quotation_Mark")
	Radical                            = property("Radical")
	Regional_Indicator                 = property("Regional_Indicator")
	Sentence_Terminal                  = property("Sentence_Terminal")
	Soft_Dotted                        = property("Soft_Dotted")
	Terminal_Punctuation               = property("Terminal_Punctuation")
	Unified_Ideograph                  = property("Unified_Ideograph")
	Variation_Selector                 = property("Variation_Selector")
	White_Space                        = property("White_Space")
)
