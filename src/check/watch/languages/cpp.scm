; What C++ adds to `c.scm`.

(call_expression function: (field_expression argument: (_) @name field: (_) @method)
  arguments: (_) @operands
  (#match? @method "^((push|emplace)(_back|_front)?|insert|enqueue)$")) @put
(binary_expression operator: ">>" right: (subscript_expression) @cell) @store
(call_expression function: (field_expression argument: (_) @name field: (_) @method)
  arguments: (argument_list . (_) @key .) (#eq? @method "at")) @read
(binary_expression
  left: (call_expression function: (field_expression argument: (_) @name field: (_) @method)
    arguments: (argument_list . (_) @key .)) operator: "!=" (#eq? @method "find")) @contains
(binary_expression
  left: (call_expression function: (field_expression argument: (_) @name field: (_) @method)
    arguments: (argument_list . (_) @key .)) operator: "==" (#eq? @method "find")) @lacks
(call_expression function: (field_expression argument: (_) @name field: (_) @method)
  arguments: (argument_list . (_) @key .) (#match? @method "^(count|contains)$")) @contains

(for_range_loop declarator: (_) @variables body: (_) @body) @loop
(lambda_expression declarator: (_ parameters: (_) @variables) body: (_) @body) @enter
(init_declarator declarator: (_) @name value: (lambda_expression) @enter)

(if_statement condition: (condition_clause value: (_) @test))
(expression_statement (binary_expression operator: "<<") @operands @print
  (#match? @print "^(std::)?(cout|fout)"))
