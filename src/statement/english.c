#include "statement/wording.h"

#define IS "{both |all |}{is|are} {both |all |}"
#define NODES_OF                                                                                   \
    "{both |each |}{of |}{the |}{given |original |}{binary |linked "                               \
    "|}{tree|trees|list|lists|linked-list|BST}"
#define ITEMS                                                                                      \
    "{values|value|integers|integer|elements|element|numbers|number|entries|strings|string|words|" \
    "word|characters|letters|digits}"
#define UNIQUE "{pairwise |mutually |}{unique|distinct|different}"
#define CONSISTS                                                                                   \
    "{both |all |will |must |may |is |are |}{only "                                                \
    "|}{consist|consists|consisting|composed|made|made up|comprised} {only |entirely |}of"
#define CONTAINS "{both |all |will |must |may |}{only |}{contain|contains}"
#define HOLDS "{" CONSISTS "|" CONTAINS "} {only |}"
#define HAS_NO                                                                                     \
    "{has no|have no|contains no|contain no|{does not|do not|will not|doesn't|don't} "             \
    "{have|contain}{ any|}}"
#define ALL "{all |each |every |}{of |}{the |}{given |}"
#define GRAPH "{the |}{given |input |}{directed |undirected |prerequisites |}graph"
#define NO_EDGE "{there {is|are} no|there will not be any|no|{it|" GRAPH "} " HAS_NO "}"
#define EDGES "{edges|edge|connections|roads|paths|corridors|flights|highways|pairs}"
#define ROWS "{points|pairs|tuples|intervals|positions|coordinates|locations|arrays|rows|lists}"
#define FITS                                                                                       \
    "answer{[i]|} {will |can |always |will always |}{fit|fits} {in|into|inside|within|on} {a|an} " \
    "{signed |}"
#define SORTED IS "{sorted |given |}{in |}{a |an |}"
#define SUM_OF "{the |}{total |}sum of {all |}{the |}{elements |values |}{of |in |}"
#define CLASS "{lowercase|uppercase|letters|digits|space}"

static const phrase words[] = {
    {"{{is|are} guaranteed to|will|must|should} {always |}be", "is"},
    {"{is|are} guaranteed to", ""},
    {"{is|are} always", "is"},
    {"the {final |}{answer|result|output}{ for the given input| values|}", "answer"},
    {"{there is at least one word in $w|$w contains at least one word}",
     "count($w, ' ') < $w.length"},
    {"{the |}{total |}number of {the |}{nodes|node} {in|of} " NODES_OF, "@nodes.length"},
    {"{the |}{total |}number of {the |}nodes {in|of} {the |}$w{ tree| list|}", "$w.length"},
    {"the {total |}number of nodes", "@nodes.length"},
    {"the length of " NODES_OF, "@nodes.length"},
    {"the sum of {the |}lengths of {all |}$w", "sum($w.length)"},
    {"the {length|size} of {the |}{array |string |}$w", "$w.length"},
    {"{each |every |the |}node's value", "Node.val"},
    {"the {value|values} of {each |the |all the |}{node|nodes} {in|of} " NODES_OF, "Node.val"},
    {"{all |the |}values {in|of} " NODES_OF, "Node.val"},
    {"{the values |the |}Node.val", "@nodes[]"},
    {"$w.val", "$w[]"},
    {SUM_OF "$m and $n", "sum($m) + sum($n)"},
    {SUM_OF "$n", "sum($n)"},
    {ALL ITEMS " {of|in} {the |}{array |}$w{ array|}", "$w[*]"},
    {"the {array|string|matrix|list} $w", "$w"},
    {0}};

static const phrase lists[] = {
    {"{letters of the English alphabet in|only|either|both|the|a|an|any|valid|single|one "
     "of|one|following|inclusive|special|just}",
     ""},
    {"{lower-case|lower case|lower|small}", "lowercase"},
    {"{upper-case|upper case|upper|capital}", "uppercase"},
    {"{English|Latin}", ""},
    {"{letter|alphabet|alphabets}", "letters"},
    {"letters ( {lowercase|uppercase} {and|or} {lowercase|uppercase} )", "letters"},
    {"lowercase {letters|characters|character}", "lowercase"},
    {"uppercase {letters|characters|character}", "uppercase"},
    {"{printable ASCII|ASCII|printable} {characters|character}", "printable"},
    {"{digit|numeric digits}", "digits"},
    {"{spaces|space characters|space character|white spaces}", "space"},
    {"{in range|between} [$a,$b]", "from $a to $b"},
    {"{" CLASS "|integer|character} {from|between} $a {to|and|-} ", "$a.."},
    {"digits ( $d - $v )", "$d..$v"},
    {"digits $d {-|to|through} ", "$d.."},
    {"{digits $d|$d's}", "$d"},
    {"{characters|character|strings|string|symbols|symbol|values|integers|operators|operator|sign|"
     "signs}{ from| in|}{ string| set|}{:|}",
     ""},
    {"{to|through}", ".."},
    {"{, |}{and/or|and|or}{,|}", ","},
    {"{(|)|\\{|\\}|:|s}", ""},
    // The letters in quotes say which of a class are meant, or what a name means.
    {"{" CLASS "{ from set| from string| from|}|{round |square |curly |}{brackets|parentheses}} '",
     "'"},
    {"{" CLASS "{ from set| from string| from|}|{round |square |curly |}{brackets|parentheses}} \"",
     "\""},
    {"{plus|minus|negative|dot|dots|period|slash|commas|comma|stars|asterisks|asterisk|hyphens|"
     "dashes|underscores|vertical bars|question marks} '",
     "'"},
    {0}};

static const phrase sentences[] = {
    {"$a{.|:|,}", "$a"},
    {"{it is|it's} {also |}guaranteed{ that|} $a", "$a"},
    {"{the |}{input|inputs|graph|test cases|testcases|tests|test data} " IS
     "generated {such that|so that|in a way that|such|that}{ $a|}",
     "$a"},
    {"{you may|you can} assume{ that|} $a", "$a"},
    {"{note that|note:|also,|both|each|every|all} $a", "$a"},
    {"$a{,|} {(inclusive)|inclusive|(both inclusive)|(0-indexed)|(1-indexed)}", "$a"},

    // Bounds and choices
    {"$x " IS "{an integer |integers |}{in|within} {the |}{range |}[$a,$b]", "$a <= $x <= $b"},
    {"$x " IS "{either |}$c{,|} or {an integer |}in the range [$a,$b]",
     "$x == $c or $a <= $x <= $b"},
    {"$x " IS "an even integer $a", "$x % 2 == 0; $x is $a"},
    {"$x " IS "between [$a{,| -} $b]", "$a <= $x <= $b"},
    {"$x " IS "{an integer |integers |}{between|from} $a {and|to} $b", "$a <= $x <= $b"},
    {"$x {{does not|doesn't|will not|do not} exceed|" IS
     "{at most|{less|smaller} than or equal{ to|}}} $a",
     "$x <= $a"},
    {"$x " IS "{at least|greater than or equal to} $a", "$x >= $a"},
    {"$x " IS "{strictly |}less than $a", "$x < $a"},
    {"$x " IS "{positive|a positive integer}", "$x > 0"},
    {"$x " IS "{non-negative|a non-negative integer}", "$x >= 0"},
    {"$x " IS "{an integer|integers}", "?$x <= $x"},
    {"{the |}coordinates are integers", ""},
    {"$x " IS "{an |}even{ integer| integers| number|}", "$x % 2 == 0"},
    {"$x " IS "{an |}odd{ integer| integers| number|}", "$x % 2 == 1"},
    {"$x {has|have} {an |}even length", "$x.length % 2 == 0"},
    {"$x " IS "{divisible by|a multiple of} $a", "$x % ($a) == 0"},
    {"$m divides $n", "$n % $m == 0"},
    {"$w[{i|u}] does not contain {i|u}", "$w[i][j] != i"},
    {"$m {does not exist|is not|will not {be|appear}} in $w", "$m != $w"},
    {"$w does not contain $n", "$w != $n"},
    {"$m does not exist in " NODES_OF, "$m != @nodes"},
    {"$x " IS "a power of {2|two}", "2^62 % $x == 0"},
    {"$x " IS "$v", "$x == $v"},
    {"$m and $n are not equal", "$m != $n"},
    {"$m and $n {have|are of|are} {the same|equal} {length|size}", "$m.length == $n.length"},
    {"$w[{i|*}] {have|are of} the same length", "$w[i].length == $w[0].length"},
    {"$a for {all |each |every |}i in {the range |range |}[$b,$c]", "$a for $b <= i <= $c"},
    {"$a {for all|for each|for every|for any|where|when|if} $b", "$a for $b"},
    {"$a for {all|each|every} {valid |}{i|index i|i and j|i, j|node|node in " NODES_OF
     "{ and " NODES_OF "|}}",
     "$a"},
    {"$a where i {lies|is} in the range [$b,$c]", "$a for $b <= i <= $c"},
    {"for {all|each|every} i{,|} $a", "$a"},
    {"$a {for each $w|if it is non-empty}", "$a"},
    {"$a == $d or $v", "$a in $d, $v"},
    {"$m == $d if and only if $n == $v", "$m == $d for $n == $v; $n == $v for $m == $d"},
    {"$m = $d if and only if $n = $v", "$m == $d if and only if $n == $v"},
    {"$d <= $w <= $a", "?max($w) > '9'; $d <= $w.length <= $a"},

    // Letters
    {"$x " HOLDS "{a list of |}" UNIQUE " " ITEMS, "$x is unique"},
    {"$x " HOLDS UNIQUE " positive integers", "$x is unique; $x > 0"},
    {"$x " HOLDS UNIQUE " integers from $a to $b", "$x is unique; $a <= $x <= $b"},
    {"$x " HOLDS UNIQUE " $l", "distinct($x[]); letters($x) in $l"},
    {"$x " HOLDS "$l", "letters($x) in $l"},
    {"$x " HOLDS "$l{,|} {and|but} $b", "letters($x) in $l; $x $b"},
    {"$x " HOLDS "$l and exactly one $b", "letters($x) in $l, $b; count($x, $b) == 1"},
    {"{the |}strings " CONSISTS " $l", "@strings consist of $l"},
    {"string " HAS_NO " $a", "@strings have no $a"},
    {"$x " IS "{a |}binary{ string| strings| array|}", "letters($x) in 0, 1"},
    {"$x " IS "{a palindrome|palindromic}", "$x[i] == $x[$x.length - 1 - i]"},
    {"$x " HAS_NO
     " leading {zeros|zero|zeroes}{,|}{ except {for |}{the |}{number |}{zero|0|\"0\"}{ itself|}|}",
     "$x[0] != '0' or $x.length == 1"},
    {"$x {" HAS_NO " leading or trailing spaces|does not begin or end with a space}",
     "$x[0] != ' '; $x[$x.length - 1] != ' '"},
    {"there are no leading or trailing spaces in $x", "$x has no leading or trailing spaces"},
    {"there are no leading or trailing spaces", "@strings have no leading or trailing spaces"},
    {"$x " HAS_NO " two consecutive spaces", "$x[j] != ' ' or $x[j + 1] != ' '"},
    {"$w[*] are separated by {a single space|single spaces|{exactly |}one space}",
     "$w has no two consecutive spaces; $w has no leading or trailing spaces"},
    {"$x " CONTAINS " at least one $a{ character|}", "count($x, $a) >= 1"},
    {"$x {" CONTAINS "|has} exactly one $a{ character|}", "count($x, $a) == 1"},
    {"there is at least one $a in {the |}$w", "count($w, $a) >= 1"},
    {"$n occurs at least once in $w", "count($w, $n) >= 1"},
    {"there is exactly one $a in {the |}$w", "count($w, $a) == 1"},
    {"there are at least three $d's in $w", "count($w, $d) >= 3"},
    {"$x " IS "$l", "$x in $l"},
    {"$x {may|can} {contain|have} {leading zeros|leading zero(s)|duplicates|duplicate values}", ""},

    // Distinct and sorted
    {"{the |}{given |}edges are " UNIQUE, "no repeated edges"},
    {ALL "{" ROWS " |}{(|[}$a{)|]}{ in $w|} " IS UNIQUE, "distinct($a)"},
    {"{(|[}$m, $n{)|]} != {(|[}$a, $b{)|]}", "$m != $a or $n != $b"},
    {"[u_i, v_i] != [u_j, v_j]", "distinct(u_i, v_i)"},
    {ALL ROWS " {of|in} $w " IS UNIQUE, "distinct($w)"},
    {"$x[*] " IS UNIQUE, "distinct($x[*])"},
    {"$x[*] " IS UNIQUE, "distinct($x[])"},
    {"$m and $n are " UNIQUE, "$m != $n"},
    {"$m, $n{,|} and $a are " UNIQUE, "$m != $n; $m != $a; $n != $a"},
    {ALL "{value |values |values of |pairs |}$x " IS UNIQUE, "distinct($x)"},
    {ALL "{" ROWS "|" ITEMS "} are " UNIQUE, "distinct(@array)"},
    {"{node|nodes} {has|have|will have} {a |}unique {value|values}", "distinct(@nodes)"},
    {"$x " HAS_NO " {duplicates|{any |}{duplicate|repeated} {" ITEMS "|point|points}}",
     "distinct($x[])"},
    {"{no letter occurs more than|each character {occurs|appears} at most} once in {any string of "
     "|}$x",
     "distinct($x[])"},
    {"$x " SORTED "{non-decreasing|nondecreasing|ascending}{ order| array|}", "sorted($x)"},
    {"$x " SORTED "{non-increasing|nonincreasing|descending}{ order| array|}", "reversed($x)"},
    {"$x " SORTED "{strictly |}{increasing|ascending}{ order| array| sequence|}", "increasing($x)"},
    {"$x " SORTED "{strictly |}{decreasing|descending}{ order| array| sequence|}",
     "decreasing($x)"},
    {"$x " SORTED "increasing{ order|}", "sorted($x)"},
    {"$m is sorted by $n in $a", "$n is sorted in $a"},
    {"$m is sorted in $a {by|of} $n", "$n is sorted in $a"},
    {NODES_OF " " IS "sorted in $a", "@nodes is sorted in $a"},
    {"$x " IS UNIQUE " and $b", "$x is unique; $x is $b"},
    {"$x " IS "sorted in $a and $b", "$x is sorted in $a; $x $b"},
    {"$x " CONTAINS " " UNIQUE " " ITEMS " sorted in $a", "distinct($x); $x is sorted in $a"},
    {"$x " IS "{a permutation|permutations} of {all |}{the |}{integers |numbers |}{in the range "
     "|range |from |between |}{[|}$a{, ~...,|,|..| to| and} $b{]|}",
     "$a <= $x <= $b; $x.length == $b - ($a) + 1; distinct($x)"},
    {"$x contains every integer from $a to $b exactly once", "$x is a permutation of $a..$b"},
    {"$x " IS "a permutation", "1 <= $x <= $x.length; distinct($x)"},
    {"$x {" IS "{an integer from|an element of|in|one of the values {of|in}}|equals to an element "
     "of|{will |also |}{exist|exists|appear|appears} in|occurs at least once in} $n",
     "$x in $n"},
    {"$x {will |}{exist|exists} in " NODES_OF, "$x in @nodes"},

    // Trees and graphs
    {"{the |}{parent |}{array |}$x {represent|represents|form|forms} {a |}{valid |}{undirected "
     "|}{tree|trees}{ rooted at {node |}0|}",
     "tree($x)"},
    {"{the |}{given |input |}{edges|graph|input} {represent|represents|form|forms|is} a {valid "
     "|}tree",
     "tree(@edges)"},
    {"{root|" NODES_OF "} " IS "a {valid |}{binary search tree|BST}", "increasing(@nodes)"},
    {GRAPH " is connected", "connected(@edges)"},
    {"{vertex|node} can be reached {directly or indirectly |}from every other {vertex|node}",
     "connected(@edges)"},
    {"there is at least one path between any two {nodes|vertices|cities}", "connected(@edges)"},
    {GRAPH " {is {a DAG|a directed acyclic graph|directed and acyclic|acyclic}|" HAS_NO " cycles}",
     "acyclic(@edges)"},
    {NO_EDGE " {repeated|duplicate|duplicated|multiple|parallel} " EDGES
             "{ in the graph| between {any |}two $n|}",
     "simple(@edges)"},
    {NO_EDGE " {repeated|duplicate|duplicated|multiple|parallel} " EDGES
             "{ in the graph| between {any |}two $n|}",
     "distinct(@edges[i][0], @edges[i][1])"},
    {NO_EDGE " {self-loops|self loops|self-edges|self edges}{ in the graph|}",
     "@edges[i][0] != @edges[i][1]"},
    {NO_EDGE " $a {or|and no|and} $b", "there are no $a; there are no $b"},
    {"there is at most one {edge|road|path} between {any|each|every} {two|pair of} $n",
     "no repeated edges"},
    {"pair of $n {has|is connected by} at most one $m{ connecting them|}", "no repeated edges"},
    {"{the |}" EDGES " are " UNIQUE, "no repeated edges"},
    {"{" GRAPH "|there} {may|might|can|could} {not be connected|be disconnected|{be|have|contain} "
     "{multiple|repeated|duplicate|self-loops|cycles}$s}",
     ""},
    {GRAPH " is connected{,|} and $b", "connected(@edges); the graph $b"},
    {"$a{,|} {(i.e.~)|ie. ~}", "$a"},

    // The answer
    {FITS "32{-| }{bit|bits}{ signed|} integer", "-2^31 <= answer < 2^31"},
    {FITS "64{-| }{bit|bits}{ signed|} integer", "-2^63 <= answer < 2^63"},

    {"$a{.|;|,|, and| and} $b", "$a; $b"},
    {0}};

static const phrase descriptions[] = {{"{but|only|no|not|never|except|$d|.|;}", "s"}, {0}};

#define ARRAY "{array|arrays|string|strings|list|matrix|grid|permutation}"
#define SIZED "{,|} {of|with|has|has a|having|is of} {even |odd |}{length|size} {of |}"

static const phrase definitions[] = {
    {"$n {=|==|is|is {of|in} the form|is a pair} [$a]", "$n = [$a]"},
    {"$n" SIZED "$v {x|*} $m", "$n.length == $v; $n[i].length == $m"},
    {"$n" SIZED "$v - $d", "$n.length == $v - $d"},
    {"$n" SIZED "$v{.|,|:| and| where| that| which| consisting| containing| representing}",
     "$n.length == $v"},
    {"$m and $n{,|} {both |each |}{of|with} {the same |equal |}{length|size|lengths} $v",
     "$m.length == $v; $n.length == $v"},
    {"$m and $n{,|} of {length|size|lengths|sizes} $a and $v{,|} respectively",
     "$m.length == $a; $n.length == $v"},
    {"$v {x|*} $m {0-indexed |2D |integer |binary |character |square |}{integer |binary "
     "|}{matrix|grid|board|array|} {called |named |}$n",
     "$n.length == $v; $n[i].length == $m"},
    {ARRAY " $n {of|containing|consisting of|with} $v {distinct |unique |positive |non-negative "
           "|}{integers|elements|strings|numbers}",
     "$n.length == $v"},
    {"$v is the {length|size} of {the |}$n", "$n.length == $v"},
    {"{tree|list} {with|of} $v nodes", "@nodes.length == $v"},
    {"given {a|an} {0-indexed |}binary {string|array} $w", "letters($w) in 0, 1"},
    {"given {a|an} {0-indexed |}string $w{,|} " CONSISTS " $l{.|, and a| and a}",
     "letters($w) in $l"},
    {0}};

static const phrase harmless[] = {
    {"{assume|assumed} ~ {optimally|infinite|infinitely|unlimited|surrounded by|is defined as|no "
     "time|awesome|environment}",
     ""},
    {"{guarantee a win|you have to|you must guarantee|it can be {shown|proven|proved} ~ will "
     "always}",
     ""},
    {"{and |}exactly n - 1 {edges|roads}", ""},
    {"i.e.{,|} a connected, undirected graph {with|that has} no cycles", ""},
    {0}};

static const phrase properties[] = {
    {"{distinct|unique|no duplicates|without duplicates|permutation}",
     "distinct($n[*])|distinct($n[])|distinct($n[i][0])"},
    {"permutation", "1 <= $n <= $n.length|0 <= $n < $n.length"},
    {"{sorted|ascending|descending|non-decreasing|non-increasing}",
     "sorted($n)|sorted($n[i])|reversed($n)|reversed($n[i])"},
    {"{sorted|non-increasing|non-decreasing} ~ {column|columns|column-wise}",
     "$n[i][j] <= $n[i + 1][j]|$n[i][j] >= $n[i + 1][j]"},
    {"{strictly increasing|binary search tree|binary search trees|BST}",
     "increasing($n)|increasing($n[i])"},
    {"{rooted|{undirected|weighted} tree|a tree {with|of|consisting|structure|that|(}}",
     "tree($n)"},
    {"{connected {graph|undirected|weighted}|{a|and} connected}", "connected($n)"},
    {"{acyclic|DAG}", "acyclic($n)"},
    {"{palindromic|palindrome} string", "$n[i] == $n[$n.length - 1 - i]"},
    {0}};

static const phrase hints[] = {
    {"{different|set of}", "distinct($n[*])|distinct($n[])"},
    {"{two distinct|two different}", "$m != $n"},
    {"increasing", "sorted($n)|sorted($n[i])"},
    {"decreasing", "reversed($n)|reversed($n[i])"},
    {"tree", "tree(@edges)"},
    {"{parent|child} ~ {node|of}",
     "?tree(@edges); distinct(@edges[i][1])|?tree(@edges); @edges[i][1] != 0"},
    {"{{all|every} ~ {connected|reachable}|is connected and|graph is connected}",
     "connected(@edges)"},
    {"{simple|at most one {edge|road}|no repeated|no multiple}",
     "simple(@edges)|@edges[i][0] != @edges[i][1]"},
    {"{square|n {x|*} n}", "$n.length == $n[i].length"},
    {"{{same|equal} {length|size|lengths}|{both|each} of {length|size}}", "$n.length == $m.length"},
    {"{even length|even size}", "$n.length % 2 == 0"},
    {"positive", "$n > 0"},
    {"non-empty", "$n.length > 0"},
    {0}};

const wording english_wording = {
    words,
    lists,
    sentences,
    descriptions,
    definitions,
    harmless,
    .promising = "{guarantee|guaranteed|guarantees|assume|assumed|generated {so|such|in}|{is|are} "
                 "generated that|will appear to|it is known|will always|is always {valid|even|odd}|"
                 "originally{,|} ~ {contains|contained}|started as|sneaked|mistakenly|by mistake}",
    .given = "{{|~, }{you are|you're|you will be|we are} {also |}given|given|there "
             "{is|are|exists}|you have|we have} "
             "$a{{,|} {return|find|determine|check|write|compute|calculate|your "
             "task|implement|count|remove|delete|design} ~|"
             ", "
             "{sort|partition|reconstruct|convert|rearrange|construct|repeatedly|replace|split|"
             "reverse|you need|you must|you should|consider} ~| and want ~|}",
    .joining = "~ {and|,} {a|an|two|another} ",
    .sharing = "{both|each|all|they}",
    .shaping =
        "{valid|exactly|except|at most {one|once|twice}|at least one|only one|twice|complete "
        "binary|perfect|full binary|"
        "non-overlapping|disjoint|rotated|no two|anagram|anagrams|balanced|traversal of|properties|"
        "format|formatted|form {of |}{\"|'|<}|can form|mountain array|prime|directed {tree|rooted "
        "tree}}",
    .asking = "{return|find|if|called|considered|defined|you can|you may|such "
              "that|should|must|want|need}",
    .stating = "{is|are} {all |}{unique|distinct|sorted}",
    .properties = properties,
    .hints = hints,
    .any_order = "{{return|returned|answer|output|result|list|print}~{in any|any|in arbitrary} "
                 "order|order~{does not|doesn't|do not} matter}",
    .any_order_in_rows = "{subsets|combinations|triplets|quadruplets|group|groups|connections}",
    .lists_all = "{return|find|generate} {a list of |an array of |a list containing |}all",
    .orders = "{order|sorted|ordered|sort|lexicographically}",
    .several_answers = "{{return|returning|output|print} {any|an arbitrary|either}|return ~ any "
                       "{such|of the}|find any {peak|valid|one|such|matrix|solution}|"
                       "{any of them|any one of them|any {valid |such "
                       "|}{answer|solution}}~{accepted|acceptable|correct|will do}|"
                       "{multiple|many|several|more than one}~return~any|{multiple|several} {valid "
                       "|correct |possible |}answers~{accept|accepted}}",
    .other_answer =
        "{also {be |}{considered |}{a |an |}{accepted|acceptable|correct|returned|valid "
        "answer|valid output|valid solution|possible answer}|"
        "{another|other} {valid|accepted|correct|possible} "
        "{answer|answers|output|outputs|solution|solutions}|"
        "{can|could} also return|{are|is} also valid|will be accepted}",
    .other_number = "{also {be |}{considered |}{accepted|acceptable|returned|a valid "
                    "answer}|{can|could} {also |}return either}",
    .tolerance = "within 10{^|^(|}-$d"};
