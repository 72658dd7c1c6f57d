(call function: (attribute object: (_) @name attribute: (identifier) @method)
  arguments: (argument_list) @operands
  (#match? @method "^(append|appendleft|add|put|put_nowait|push|enqueue|insert|extend)$")) @put
(call function: (_) @method arguments: (argument_list . (_) @name . (_) @operands)
  (#match? @method "heappush$")) @put

(call function: (attribute object: (_) @name attribute: (identifier) @method)
  arguments: [(generator_expression body: (_) @operands) @put
              (argument_list (list_comprehension body: (_) @operands) @put)]
  (#match? @method "^(extend|update)$"))
(augmented_assignment left: (_) @name
  right: [(list_comprehension body: (_) @operands) (set_comprehension body: (_) @operands)] @put)

(assignment left: (subscript) @cell right: (_) @operands) @store
(augmented_assignment left: (subscript) @cell) @store
(subscript) @cell @read
(call function: (attribute object: (_) @name attribute: (identifier) @method)
  arguments: (argument_list . (_) @key) (#eq? @method "get")) @read
(comparison_operator . (_) @key . "in" . (_) @name .) @contains
(comparison_operator . (_) @key . "not in" . (_) @name .) @lacks

(expression_statement (assignment left: (_) @variables right: (_))) @assign
(expression_statement (augmented_assignment left: (_) @variables)) @assign
(for_statement left: (_) @variables body: (_) @body) @loop
(while_statement body: (_) @body) @loop
(function_definition name: (_) @name parameters: (_) @variables body: (_) @body) @enter
(call function: [(identifier) @name (attribute attribute: (_) @name)]
  arguments: (argument_list) @operands) @call

(if_statement condition: (_) @test)
(elif_clause condition: (_) @test)
(break_statement) @break
(return_statement (_)? @operands) @return
((call function: (_) @method arguments: (argument_list) @operands) @print
  (#match? @method "^(print|input)$|write$") (#not-match? @print "stderr"))

[(assignment left: (_) @untouched) (augmented_assignment left: (_) @untouched)
 (for_statement left: (_) @untouched) (pattern_list (_) @untouched) (tuple_pattern (_) @untouched)
 (list_pattern (_) @untouched) (delete_statement (_) @untouched)
 (delete_statement (expression_list (_) @untouched))]
