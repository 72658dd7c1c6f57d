(call_expression function: (member_expression object: (_) @name property: (_) @method)
  arguments: (arguments) @operands
  (#match? @method "^(push(Back|Front)?|unshift|add|enqueue|insert|offer)$")) @put

(assignment_expression left: (subscript_expression) @cell) @store
(augmented_assignment_expression left: (subscript_expression) @cell) @store
(update_expression argument: (subscript_expression) @cell) @store
(call_expression function: (member_expression object: (_) @name property: (_) @method)
  arguments: (arguments . (_) @key . (_) @operands .) (#eq? @method "set")) @store
(subscript_expression) @cell @read
(binary_expression (member_expression object: (subscript_expression) @cell property: (_) @member) @read)
(call_expression function: (member_expression object: (_) @name property: (_) @method)
  arguments: (arguments . (_) @key .) (#eq? @method "get")) @read
(call_expression function: (member_expression object: (_) @name property: (_) @method)
  arguments: (arguments . (_) @key .) (#match? @method "^(has|includes|hasOwnProperty)$")) @contains
(binary_expression left: (_) @key operator: "in" right: (_) @name) @contains

(statement_block [(lexical_declaration) (variable_declaration)] @variables @declare)
(program [(lexical_declaration) (variable_declaration)] @variables @declare)
(expression_statement (assignment_expression left: (_) @variables)) @assign
(expression_statement (augmented_assignment_expression left: (_) @variables)) @assign
(expression_statement (update_expression argument: (_) @variables)) @assign
(for_statement initializer: (_) @variables body: (_) @body) @loop
(for_in_statement left: (_) @variables body: (_) @body) @loop
(call_expression function: (member_expression property: (_) @method)
  arguments: (arguments (arrow_function [(formal_parameters) (identifier)] @variables
    body: (statement_block) @body) @loop) (#eq? @method "forEach"))
(while_statement body: (_) @body) @loop
(do_statement body: (_) @body condition: (_) @line) @loop
(function_declaration name: (_) @name parameters: (_) @variables body: (_) @body) @enter
(method_definition name: (_) @name parameters: (_) @variables body: (_) @body) @enter
(function_expression parameters: (_) @variables body: (_) @body) @enter
(arrow_function [(formal_parameters) (identifier)] @variables body: (statement_block) @body) @enter
(variable_declarator name: (_) @name value: [(arrow_function) (function_expression)] @enter)
(call_expression function: [(identifier) @name (member_expression property: (_) @name)]
  arguments: (arguments) @operands) @call

(if_statement condition: (parenthesized_expression (_) @test))
(break_statement) @break
(return_statement (_)? @operands) @return
(call_expression function: (_) @method arguments: (arguments) @operands
  (#match? @method "^(console.(log|info|debug|table)|process.stdout.write|ws.write)$")) @print

[(array_pattern (_) @untouched) (call_expression function: (_) @untouched)
 (member_expression object: (_) @untouched) (unary_expression operator: "delete" argument: (_) @untouched)]
