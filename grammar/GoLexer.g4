// The tokens of Go.
//
// Every input matches, and no rule backs up more than a character, so lexing is linear and never fails. The rules for
// names and literals are wider than Go's; interpreter/syntax refuses the excess in Go's words. It also inserts the
// semicolons, and shows the lexer each byte of a non-ASCII character as NON_ASCII.
lexer grammar GoLexer;

// The keywords are consecutive, from BREAK to VAR.
BREAK       : 'break';
CASE        : 'case';
CHAN        : 'chan';
CONST       : 'const';
CONTINUE    : 'continue';
DEFAULT     : 'default';
DEFER       : 'defer';
ELSE        : 'else';
FALLTHROUGH : 'fallthrough';
FOR         : 'for';
FUNC        : 'func';
GO          : 'go';
GOTO        : 'goto';
IF          : 'if';
IMPORT      : 'import';
INTERFACE   : 'interface';
MAP         : 'map';
PACKAGE     : 'package';
RANGE       : 'range';
RETURN      : 'return';
SELECT      : 'select';
STRUCT      : 'struct';
SWITCH      : 'switch';
TYPE        : 'type';
VAR         : 'var';

// Each closing bracket follows its opening one.
LPAREN    : '(';
RPAREN    : ')';
LBRACKET  : '[';
RBRACKET  : ']';
LBRACE    : '{';
RBRACE    : '}';
COMMA     : ',';
SEMICOLON : ';';
COLON     : ':';
DOT       : '.';
ELLIPSIS  : '...';
ASSIGN    : '=';
DEFINE    : ':=';
INCREMENT : '++';
DECREMENT : '--';
ARROW     : '<-';
NOT       : '!';
TILDE     : '~';
PLUS      : '+';
MINUS     : '-';
STAR      : '*';
AMPERSAND : '&';
BAR       : '|';
CARET     : '^';
// The operators that are only ever binary.
INFIX     : '||' | '&&' | '==' | '!=' | '<' | '<=' | '>' | '>=' | '/' | '%' | '<<' | '>>' | '&^';
UPDATE    : ([-+*/%&|^] | '<<' | '>>' | '&^') '=';

NAME : LETTER (LETTER | [0-9])*;

NUMBER
    : '0' [xX] HEX* ('.' HEX*)? ([pP] POWER)? 'i'?
    | (('0' [bBoO] | [0-9]) DIGIT* ('.' DIGIT*)? | '.' [0-9] DIGIT*) ([eEpP] POWER)? 'i'?
    ;
RUNE   : RUNE_START '\'';
STRING : STRING_START '"' | RAW_START '`';

SPACE   : [ \t\r]+;
NEWLINE : '\n';
COMMENT : '//' ~[\n]* | COMMENT_START '*'+ '/';

OPEN_RUNE       : RUNE_START '\\'?;
OPEN_STRING     : STRING_START '\\'?;
OPEN_RAW_STRING : RAW_START;
OPEN_COMMENT    : COMMENT_START '*'*;
STRAY           : .;

fragment NON_ASCII     : '\u007F';
fragment LETTER        : [a-zA-Z_] | NON_ASCII;
fragment DIGIT         : [0-9_];
fragment HEX           : [0-9a-fA-F_];
fragment POWER         : [+-]? DIGIT*;
fragment RUNE_START    : '\'' (~['\\\n] | '\\' ~[\n])*;
fragment STRING_START  : '"' (~["\\\n] | '\\' ~[\n])*;
fragment RAW_START     : '`' ~[`]*;
fragment COMMENT_START : '/*' (~[*] | '*'+ ~[*/])*;
