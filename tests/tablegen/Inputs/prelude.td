// What each line of accepted.txt and refused.txt may use.
class Base<int n = 0> { int N = n; string S = "s" # n; }
class Left<int n = 1> : Base<n> { list<int> L = [n, n]; }
class Right<int n = 2> : Base<n> { bits<4> B = n; }
class Other;
def base : Base<7>;
def left : Left;
def right : Right;
def op;
def op2 : Other;
multiclass Pair<int n = 0> { def _a : Base<n>; def _b : Left<!add(n, 1)>; }
