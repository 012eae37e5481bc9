include "middle.td"
defm fine : Outer<2>;
defm broken : Outer<0>;
