// Each construct of LLVM 23, beside what it means in the language that llvm-tblgen 22 reads.
def op;
class Fields<list<int> start = [1]> {
  list<int> L = start;
  string S = "b";
  code C = [{b}];
  dag D = (op 1:$a);
  list<int> Unset = ?;
  list<int> append = [7];
}
class Named<string name, int rank> { string Name = name; int Rank = rank; }
def a : Named<"x", 2>;
def b : Named<"W", -1>;
def c : Named<"x", 2>;
def d : Named<"a", 10>;

#ifdef NEWER
def appended : Fields { let append L = [2]; let append S = "c"; let append C = [{c}]; let append D = (op 2); }
def prepended : Fields { let prepend L = [0]; let prepend S = "a"; let prepend D = (op 0:$z); }
def unset : Fields<?> { let append Unset = [3]; let prepend L = [4]; }
def unreserved : Fields { let append = [8]; let append append = [9]; }
class Longer<int n> : Fields<[n]> { let append L = [!add(n, 1)]; }
def inherited : Longer<5> { let append L = [7]; }
let append L = [2], S = "s", prepend L = [0] in let append L = [3] in def outer : Fields;
multiclass Both<int n> { def _one : Fields { let append L = [n]; } }
let append L = [9] in defm multi : Both<5>;

class Switch<int n, string s> {
  string ByNumber = !switch(n, 1: "one", 2: "two", 1: "again", "many");
  list<int> ByText = !switch(s, "a": [1], "b": [], [2, 3]);
  int Maybe = !switch(n, 1: ?, 0);
}
class Sort<list<Named> all> {
  list<Named> ByName = !sort(each, all, each.Name);
  list<Named> ByRank = !sort(each, all, each.Rank);
}
#else
def appended : Fields { let L = [1, 2]; let S = "bc"; let C = [{bc}]; let D = (op 1:$a, 2); }
def prepended : Fields { let L = [0, 1]; let S = "ab"; let D = (op 0:$z, 1:$a); }
def unset : Fields { let Unset = [3]; let L = [4]; }
def unreserved : Fields { let append = [8, 9]; }
class Longer<int n> : Fields<[n, !add(n, 1)]>;
def inherited : Longer<5> { let L = [5, 6, 7]; }
let L = [0, 1, 2, 3], S = "s" in def outer : Fields;
def multi_one : Fields<[1, 5, 9]>;

class Switch<int n, string s> {
  string ByNumber = !cond(!eq(n, 1): "one", !eq(n, 2): "two", true: "many");
  list<int> ByText = !cond(!eq(s, "a"): [1], !eq(s, "b"): [], true: [2, 3]);
  int Maybe = !if(!eq(n, 1), ?, 0);
}
class Sort<list<Named> all> {
  list<Named> ByName = [b, d, c, a];
  list<Named> ByRank = [b, c, a, d];
}
#endif

def switch1 : Switch<1, "a">;
def switch2 : Switch<2, "b">;
def switch3 : Switch<3, "c">;
def sorted : Sort<[d, c, b, a]>;
