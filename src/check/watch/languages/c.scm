; C, and the part of C++ that is like it.

(assignment_expression left: (subscript_expression) @cell) @store
(assignment_expression
  left: (field_expression argument: (subscript_expression) @cell field: (_) @member)) @store
(update_expression argument: (subscript_expression) @cell) @store
(pointer_expression operator: "&" argument: (subscript_expression) @cell) @store
(subscript_expression) @cell @read
(binary_expression (field_expression argument: (subscript_expression) @cell field: (_) @member) @read)

(compound_statement (declaration) @variables @declare)
(expression_statement (assignment_expression left: (_) @variables)) @assign
(expression_statement (update_expression argument: (_) @variables)) @assign
(for_statement body: (_) @body) @loop
(for_statement initializer: (_) @variables) @loop
(while_statement body: (_) @body) @loop
(do_statement body: (_) @body condition: (_) @line) @loop
(function_definition
  declarator: (function_declarator declarator: (_) @name parameters: (_) @variables)
  body: (compound_statement) @body) @enter
(call_expression function: (identifier) @name arguments: (_) @operands) @call

(break_statement) @break
(return_statement (_)? @operands) @return
((call_expression function: (_) @method arguments: (_) @operands) @print
  (#match? @method "^(std::)?(f?printf|puts)$") (#not-match? @print "stderr"))

(field_expression argument: (_) @untouched)
(sizeof_expression [(subscript_expression) @untouched (parenthesized_expression (_) @untouched)])
