#include "statement/wording.h"

#define IS "{is|are|will be|must be|is always|are always|is guaranteed to be|are guaranteed to be}"
#define THE "{the |}{given |input |}"
#define NODES_OF "{both |each |each of the |the |}{given |original |}{binary |linked |}{tree|trees|list|lists|linked-list|BST}"
#define ITEMS "{values|value|integers|integer|elements|element|numbers|number|entries|strings|string|words|word|characters|letters|digits}"
#define UNIQUE "{pairwise |mutually |}{unique|distinct|different}"
#define CONSISTS "{both |all |will |must |may |is |are |}{only |}{consist|consists|consisting|composed|made|made up|comprised} {only |entirely |}of"
#define CONTAINS "{both |all |will |must |may |}{only |}{contain|contains}"
#define HAS_NO "{has no|have no|contains no|contain no|{does not|do not|will not|doesn't|don't} {have|contain}{ any|}}"
#define GRAPH "{the |}{given |input |}{directed |undirected |}graph"
#define EDGES "{edges|edge|connections|roads|paths|corridors|flights|highways|pairs}"
#define ANSWER "{the |}{final |}{answer|result|output}"
#define FITS "{is guaranteed to |will |can |always |will always |}{fit|fits} {in|into|inside|within|on} {a|an} {signed |}"
#define SORTED "{both |all |}" IS " {sorted |given |}{in |}{a |an |}"

static const phrase words[] = {
    {"{the |}{total |}number of {the |}{nodes|node} {in|of} " NODES_OF, "@nodes.length"},
    {"{the |}{total |}number of {the |}nodes {in|of} {the |}$n{ tree| list|}", "$n.length"},
    {"the {total |}number of nodes", "@nodes.length"},
    {"the length of " NODES_OF, "@nodes.length"},
    {"the {length|size} of {the |}{array |string |}$n", "$n.length"},
    {"{each |every |the |}node's value", "Node.val"},
    {"the {value|values} of {each |the |all the |}{node|nodes} {in|of} " NODES_OF, "Node.val"},
    {"the values {in|of} " NODES_OF, "Node.val"},
    {"{the values |the |}Node.val", "@nodes[]"},
    {"{the |}sum of {all |}{the |}{elements |values |}{of |in |}$n", "sum($n)"},
    {"permutation of {all |}{the |}" ITEMS " in the range", "permutation of range"},
    {"{all |each |every |}{of |}{the |}" ITEMS " {of|in} {the |}{array |}$n{ array|}", "$n[*]"},
    {"{the array|the string|the matrix} $n", "$n"},
    {0}};

static const phrase lists[] = {
    {"{only|either|both|the|a|an|any|valid|single|one of|one|following|inclusive|special|just}", ""},
    {"{lower-case|lower case|small}", "lowercase"},
    {"{upper-case|upper case|capital}", "uppercase"},
    {"{English|Latin}", ""},
    {"{letter|alphabet|alphabets}", "letters"},
    {"letters ( {lowercase|uppercase} {and|or} {lowercase|uppercase} )", "letters"},
    {"lowercase {letters|characters|character}", "lowercase"},
    {"uppercase {letters|characters|character}", "uppercase"},
    {"{printable ASCII|ASCII|printable} {characters|character}", "printable"},
    {"{digit|numeric digits}", "digits"},
    {"{spaces|space characters|space character|white spaces}", "space"},
    {"{in range|between} [$a,$b]", "from $a to $b"},
    {"{lowercase|uppercase|letters|digits|integer|character} {from|between} $a {to|and|-} ", "$a.."},
    {"digits ( $d - $v )", "$d..$v"},
    {"digits $d {-|to|through} ", "$d.."},
    {"digits $d", "$d"},
    {"{lowercase|uppercase|letters|digits} {from set|from string|from|}{:|} {\\{|}'", "'"},
    {"{lowercase|uppercase|letters|digits} \"", "\""},
    {"{characters|character|strings|string|symbols|symbol|values|integers|operators|operator|sign|signs}{ from| in|}{ string| set|}{:|}", ""},
    {"{round |square |curly |}{brackets|parentheses} '", "'"},
    {"{plus|minus|negative|dot|dots|period|slash|commas|comma|stars|asterisks|asterisk|hyphens|dashes|underscores|vertical bars|question marks} '", "'"},
    {"{round |square |curly |}{brackets|parentheses} \"", "\""},
    {"{to|through}", ".."},
    {"{and/or|and|or}", ","},
    {"'s", ""},
    {"{(|)|\\}|:}", ""},
    {0}};

static const phrase sentences[] = {
    {"$a{.|:|,}", "$a"},
    {"{it is|it's} {also |}guaranteed{ that|} $a", "$a"},
    {"{the |}{input|inputs|test cases|testcases|tests|test data} {is|are|will be} generated {such that|so that|in a way that|such|that} $a", "$a"},
    {"{you may|you can} assume{ that|} $a", "$a"},
    {"{note that|note:|also,|both} $a", "$a"},
    {"$a{,|} {(inclusive)|inclusive|(both inclusive)|(0-indexed)|(1-indexed)}", "$a"},

    // Bounds and choices
    {"$x " IS " {an integer |integers |}{in|within} {the |}{range |}[$a,$b]", "$a <= $x <= $b"},
    {"$x " IS " an even integer $a", "$x % 2 == 0; $x is $a"},
    {"$x " IS " between [$a{,| -} $b]", "$a <= $x <= $b"},
    {"$x " IS " {an integer |integers |}{between|from} $a {and|to} $b", "$a <= $x <= $b"},
    {"$x {" IS " at most|{does not|doesn't|will not|do not} exceed|" IS " less than or equal to} $a", "$x <= $a"},
    {"$x " IS " {at least|greater than or equal to} $a", "$x >= $a"},
    {"$x " IS " {strictly |}less than $a", "$x < $a"},
    {"$x " IS " {both |}{positive|a positive integer}", "$x > 0"},
    {"$x " IS " {both |}{non-negative|a non-negative integer}", "$x >= 0"},
    {"$x " IS " {an integer|integers}", "$x == $x"},
    {"$x " IS " {both |an |}even{ integer| number|}", "$x % 2 == 0"},
    {"$x " IS " {both |an |}odd{ integer| number|}", "$x % 2 == 1"},
    {"$x {has|have} {an |}even length", "$x.length % 2 == 0"},
    {"$x " IS " {divisible by|a multiple of} $a", "$x % ($a) == 0"},
    {"$m divides $n", "$n % $m == 0"},
    {"$m does not contain {i|j}", "$m[j] != i"},
    {"$m {does not|will not} {exist in|be in|appear in} {the list |}$n", "$m != $n"},
    {"$m does not exist in " NODES_OF, "$m != @nodes"},
    {"$x " IS " a power of {2|two}", "2^62 % $x == 0"},
    {"$x " IS " $v", "$x == $v"},
    {"$m and $n are not equal", "$m != $n"},
    {"$m and $n {have|are of|are} {the same|equal} {length|size}", "$m.length == $n.length"},
    {"{all |}$n {have|are of} the same length", "$n.length == $n[0].length"},
    {"all $n[*] {have|are of} the same length", "$n[i].length == $n[0].length"},
    {"$a {for all|for each|for every|for any|where|when|if} $b", "$a for $b"},
    {"$a for {all |each |every |}i in {the range |range |}[$b,$c]", "$a for $b <= i <= $c"},
    {"$a for {all|each|every} {valid |}{i|index i|i and j|i, j|node}", "$a"},
    {"$a where i {lies|is} in the range [$b,$c]", "$a for $b <= i <= $c"},
    {"for {all|each|every} i{,|} $a", "$a"},
    {"$a for each node~", "$a"},
    {"$a for each $n", "$n.length >= 0; $a"},
    {"$a == $d or $v", "$a in $d, $v"},

    // Letters
    {"$x {" CONSISTS "|" CONTAINS "} {only |}" UNIQUE " " ITEMS, "distinct($x[*])"},
    {"$x {" CONSISTS "|" CONTAINS "} {only |}" UNIQUE " " ITEMS, "distinct($x[])"},
    {"$x {" CONSISTS "|" CONTAINS "} {only |}" UNIQUE " $l", "distinct($x[]); letters($x) in $l"},
    {"$x {" CONSISTS "|" CONTAINS "} $l", "letters($x) in $l"},
    {"$x {" CONSISTS "|" CONTAINS "} $l{,|} {and|but} $b", "letters($x) in $l; $x $b"},
    {"{all |}{the |}strings " CONSISTS " $l", "@strings consist of $l"},
    {"$x " IS " {a |}binary{ string| strings| array|}", "letters($x) in 0, 1"},
    {"$x " HAS_NO " {leading zeros|leading zero|leading zeroes}{,|}{ except {for |}{the |}{number |}{zero|0|\"0\"}{ itself|}|}", "$x[0] != '0' or $x.length == 1"},
    {"$x " HAS_NO " leading or trailing spaces", "$x[0] != ' '; $x[$x.length - 1] != ' '"},
    {"there are no leading or trailing spaces in $x", "$x has no leading or trailing spaces"},
    {"there are no leading or trailing spaces", "@strings have no leading or trailing spaces"},
    {"{all |}{the |}$x[*] are separated by {a single|one|exactly one} space", "$x[j] != ' ' or $x[j + 1] != ' '; $x has no leading or trailing spaces"},
    {"{there is at least one word in $n|$n contains at least one word}", "count($n, ' ') < $n.length"},
    {"$x " CONTAINS " at least one $a{ character|}", "count($x, $a) >= 1"},
    {"$x {" CONTAINS "|has} exactly one $a{ character|}", "count($x, $a) == 1"},
    {"there {is|will be} at least one $a in {the |}$n", "count($n, $a) >= 1"},
    {"there {is|will be} exactly one $a in {the |}$n", "count($n, $a) == 1"},
    {"$x " IS " $l", "$x in $l"},
    {"$x {may|can} {contain|have} {leading zeros|leading zero(s)|duplicates|duplicate values}", ""},

    // Distinct and sorted
    {"{all |each |}{of |}{the |}{given |}{pairs |tuples |points |}{(|[}$a{)|]} " IS " " UNIQUE, "distinct($a)"},
    {"{all |}{the |}{pairs|tuples|points} {of|in} $n " IS " " UNIQUE, "distinct($n)"},
    {"$x[*] " IS " " UNIQUE, "distinct($x[*])"},
    {"$x[*] " IS " " UNIQUE, "distinct($x[])"},
    {"$m and $n are " UNIQUE, "$m != $n"},
    {"$m, $n{,|} and $a are " UNIQUE, "$m != $n; $m != $a; $n != $a"},
    {"{all |each |every |}{of |}{the |}{given |}{value |values |pairs |}$x " IS " " UNIQUE, "distinct($x)"},
    {"{all |}{the |}{given |}{points|pairs|intervals|positions|coordinates|elements|integers|values|numbers} are " UNIQUE, "distinct(@array)"},
    {"$x " HAS_NO " {duplicates|duplicate " ITEMS "|repeated " ITEMS "}", "distinct($x[])"},
    {"$x " SORTED "{non-decreasing|nondecreasing|ascending}{ order| array|}", "sorted($x)"},
    {"$x " SORTED "{non-increasing|nonincreasing|descending}{ order| array|}", "reversed($x)"},
    {"$x " SORTED "{strictly |}{increasing|ascending}{ order| array| sequence|}", "increasing($x)"},
    {"$x " SORTED "{strictly |}{decreasing|descending}{ order| array| sequence|}", "decreasing($x)"},
    {"$x " SORTED "increasing{ order|}", "sorted($x)"},
    {"$m is sorted by $n in $a", "$n is sorted in $a"},
    {"$m is sorted in $a {by|of} $n", "$n is sorted in $a"},
    {NODES_OF " " IS " sorted in $a", "@nodes is sorted in $a"},
    {"$x " IS " " UNIQUE " and $b", "$x is unique; $x is $b"},
    {"$x " IS " sorted in $a and $b", "$x is sorted in $a; $x $b"},
    {"each character {occurs|appears} at most once in $x", "distinct($x[])"},
    {"$x " CONTAINS " " UNIQUE " " ITEMS " sorted in $a", "distinct($x); $x is sorted in $a"},
    {"$x " IS " {a permutation|permutations} of {all |}{the |}{integers |numbers |}{range |from |}{[|}$a{, ~...,|,|..| to} $b{]|}",
     "$a <= $x <= $b; $x.length == $b - ($a) + 1; distinct($x)"},
    {"$x {is an integer from|is in|is one of the values {of|in}|{will |}{exist|exists} in|also {appear|appears} in|occurs at least once in} $n", "$x in $n"},
    {"{all |}$x[*] {also |}{appear|appears|exist|exists} in $n", "$x in $n"},

    // Trees and graphs
    {"{the |}{parent |}{array |}$x {represent|represents|form|forms} {a |}{valid |}{tree|trees}{ rooted at {node |}0|}", "tree($x)"},
    {THE "{edges|graph|input} {{is guaranteed to |}{represent|represents|form|forms}|" IS "} a {valid |}tree", "tree(@edges)"},
    {"{root|" NODES_OF "} " IS " a {valid |}{binary search tree|BST}", "increasing(@nodes)"},
    {GRAPH " " IS " connected", "connected(@edges)"},
    {"there is at least one path between any two {nodes|vertices|cities}", "connected(@edges)"},
    {GRAPH " {" IS " {a DAG|a directed acyclic graph|directed and acyclic|acyclic}|" HAS_NO " cycles}", "acyclic(@edges)"},
    {"{there {are|will be} no|" GRAPH " " HAS_NO "|no} {repeated|duplicate|duplicated|multiple|parallel} " EDGES "{ in the graph|}", "simple(@edges)"},
    {"{there {are|will be} no|" GRAPH " " HAS_NO "|no} {repeated|duplicate|duplicated|multiple|parallel} " EDGES "{ in the graph|}", "distinct(@edges[i][0], @edges[i][1])"},
    {"{there {are|will be} no|" GRAPH " " HAS_NO "|no} {self-loops|self loops|self-edges|self edges}{ in the graph|}", "@edges[i][0] != @edges[i][1]"},
    {"{there are no|" GRAPH " " HAS_NO "} $a {or|and no|and} $b", "there are no $a; there are no $b"},
    {"there is at most one {edge|road|path} between {any|each|every} {two|pair of} $n", "no repeated edges"},
    {"{each|every} pair of $n {has|is connected by} at most one $m{ connecting them|}", "no repeated edges"},
    {"{all |}{the |}" EDGES " are " UNIQUE, "no repeated edges"},
    {"{" GRAPH "|there} {may|might|can|could} {not be connected|be disconnected|{be|have|contain} {multiple|repeated|duplicate|self-loops|cycles}~}", ""},
    {GRAPH " " IS " connected{,|} and $b", "connected(@edges); the graph $b"},
    {"$a (i.e.{,|} ~)", "$a"},

    // The answer
    {ANSWER " " FITS "32{-| }bit{ signed|} integer", "-2^31 <= answer < 2^31"},
    {ANSWER " " FITS "64{-| }bit{ signed|} integer", "-2^63 <= answer < 2^63"},
    {"the answer $a", "answer $a"},

    {"$a{.|;|,|, and| and} $b", "$a; $b"},
    {0}};

#define ARRAY "{array|arrays|string|strings|list|matrix|grid|permutation}"

static const phrase definitions[] = {
    {"$n {=|==|is|is of the form|is a pair} [$a]", "$n = [$a]"},
    {"$n {of|with|has|is of} {even |odd |}{length|size} $v {x|*} $m", "$n.length == $v; $n[i].length == $m"},
    {"$n{,|} {of|with|has|has a|is of} {even |odd |}{length|size} {of |}$v {-|+} $d", "$n.length == $v - $d"},
    {"$n{,|} {of|with|has|has a|is of} {even |odd |}{length|size} {of |}$v{.|,|:| and| where| that| which| consisting| containing| representing}", "$n.length == $v"},
    {"$m and $n{,|} {both |each |}{of|with} {the same |equal |}{length|size|lengths} $v", "$m.length == $v; $n.length == $v"},
    {"$v {x|*} $m {0-indexed |2D |integer |binary |character |square |}{integer |binary |}{matrix|grid|board|array} {called |named |}$n", "$n.length == $v; $n[i].length == $m"},
    {"$v {x|*} $m {0-indexed |2D |integer |binary |}$n", "$n.length == $v; $n[i].length == $m"},
    {ARRAY " $n {of|containing|consisting of|with} $v {distinct |unique |positive |non-negative |}{integers|elements|strings|numbers}", "$n.length == $v"},
    {"$v is the {length|size} of {the |}$n", "$n.length == $v"},
    {"{tree|list} {with|of} $v nodes", "@nodes.length == $v"},
    {0}};

static const phrase properties[] = {
    {"{distinct|unique|different|no duplicates|without duplicates|permutation|set of}", "distinct($n[*])"},
    {"{distinct|unique|different|no duplicates|without duplicates|permutation|set of}", "distinct($n[])"},
    {"permutation", "1 <= $n <= $n.length"},
    {"permutation", "0 <= $n < $n.length"},
    {"{sorted|ascending|non-decreasing|increasing}", "sorted($n)"},
    {"{sorted|ascending|non-decreasing|increasing}", "sorted($n[i])"},
    {"{sorted|ascending|non-decreasing|increasing} ~ {column|columns|column-wise}", "$n[i][j] <= $n[i + 1][j]"},
    {"{sorted|descending|non-increasing|decreasing}", "reversed($n)"},
    {"{sorted|descending|non-increasing|decreasing}", "reversed($n[i])"},
    {"{strictly increasing|binary search tree|binary search trees|BST}", "increasing($n)"},
    {"tree", "tree($n)"},
    {"connected", "connected($n)"},
    {"{acyclic|DAG}", "acyclic($n)"},
    {"{simple|at most one edge|no repeated|no multiple}", "simple($n); $n[i][0] != $n[i][1]"},
    {"{square|n {x|*} n}", "$n.length == $n[i].length"},
    {"{{same|equal} {length|size|lengths}|{both|each} of {length|size}}", "$n.length == $m.length"},
    {"{even length|even size}", "$n.length % 2 == 0"},
    {"{positive}", "$n > 0"},
    {"{non-empty}", "$n.length > 0"},
    {0}};

const wording english_wording = {
    words,
    lists,
    sentences,
    .limiting = "~",
    definitions,
    properties,
    .promising = "{guarantee|guaranteed|guarantees|assume|assumed|generated {so|such|in}|it is known|will always|is always valid}",
    .given = "{{|~, }{you are|you're|you will be|we are} {also |}given|given|there {is|are|exists}|you have|we have} $a{{,|} {return|find|determine|check|write|compute|calculate|your task|implement|count|remove|delete|design} ~|}",
    .shaping = "{valid|exactly|except|at most {one|once|twice}|at least one|only one|twice|complete binary|perfect|full binary|"
               "non-overlapping|disjoint|rotated|no two|anagram|anagrams|palindromic|balanced|traversal|"
               "format|formatted|form|mountain|prime|directed {tree|rooted tree}|rooted}",
    .asking = "{return|find|if|called|considered|defined|you can|you may|such that|should|must|want|need}",
    .any_order = "{{return|returned|answer|output|result|list|print}~{in any|any|in arbitrary} order|order~{does not|doesn't|do not} matter}",
    .any_order_in_rows = "{subsets|combinations|triplets|quadruplets|group|groups|connections}",
    .lists_all = "{return|find|generate} {a list of |an array of |a list containing |}all",
    .orders = "{order|sorted|ordered|sort|lexicographically}",
    .several_answers = "{{return|output|print|find|choose and return} {any|an arbitrary} {of|one|such|valid|possible|answer|array|index|string|permutation|pair|solution}|"
                       "{any of them|any one of them|any {valid |such |}{answer|solution}}~{accepted|acceptable|correct}|"
                       "{multiple|many|several|more than one}~return~any|return any{.|,}|return either}",
    .other_answer = "{also {be |}{considered |}{accepted|acceptable|correct|returned}|also {be |}{a |an |}{valid|correct|acceptable|accepted|possible} {answer|answers|output|outputs|solution}|"
                    "{another|other} {valid|accepted|correct|possible} {answer|answers|output|outputs|solution|solutions}}",
    .tolerance = "within 10{^|^(|}-$d"};
