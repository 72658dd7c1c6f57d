(method_invocation object: (_) @name name: (_) @method arguments: (_) @operands
  (#match? @method "^((add|offer)(First|Last)?|push|enqueue|append)$")) @put

(assignment_expression left: (array_access) @cell) @store
(update_expression (array_access) @cell) @store
(method_invocation object: (_) @name name: (_) @method
  arguments: (argument_list . (_) @key . (_) @operands .) (#match? @method "^(put|set)$")) @store
(array_access) @cell @read
(binary_expression (field_access object: (array_access) @cell field: (_) @member) @read)
(method_invocation object: (_) @name name: (_) @method
  arguments: (argument_list . (_) @key) (#match? @method "^(get|getOrDefault)$")) @read
(method_invocation object: (_) @name name: (_) @method
  arguments: (argument_list . (_) @key .) (#match? @method "^(contains|containsKey)$")) @contains

(block (local_variable_declaration) @variables @declare)
(expression_statement (assignment_expression left: (_) @variables)) @assign
(expression_statement (update_expression (_) @variables)) @assign
(for_statement body: (_) @body) @loop
(for_statement init: (_) @variables) @loop
(enhanced_for_statement name: (_) @variables body: (_) @body) @loop
(while_statement body: (_) @body) @loop
(do_statement body: (_) @body condition: (_) @line) @loop
(method_declaration name: (_) @name parameters: (_) @variables body: (_) @body) @enter
(method_invocation name: (_) @name arguments: (_) @operands) @call

(if_statement condition: (parenthesized_expression (_) @test))
(break_statement) @break
(return_statement (_)? @operands) @return
((method_invocation object: (_) name: (_) @method arguments: (_) @operands) @print
  (#match? @method "^(print(ln|f)?|write)$") (#not-match? @print "^System.err"))

(field_access object: (_) @untouched)
