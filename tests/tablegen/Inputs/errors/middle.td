include "classes.td"
multiclass Outer<int parts> { defm _inner : Shares<parts>; }
