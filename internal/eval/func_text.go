package eval

import (
	"strings"
	"unicode/utf8"

	"kitpress/internal/diag"
)

func textFunctions() []builtin {
	return []builtin{
		{1, 1, `string(year)`, onTexts(func(t []string) Value { return Text(t[0]) })},
		{1, 1, `upper(name)`, onTexts(func(t []string) Value { return Text(strings.ToUpper(strings.ReplaceAll(t[0], "ß", "SS"))) })},
		{1, 1, `lower(name)`, onTexts(func(t []string) Value { return Text(strings.ToLower(t[0])) })},
		{1, 2, `trim(name, ".")`, onTexts(func(t []string) Value {
			if len(t) == 1 {
				return Text(strings.TrimSpace(t[0]))
			}
			return Text(strings.Trim(t[0], t[1]))
		})},
		{2, 2, `trimPrefix(name, "The ")`, onTexts(func(t []string) Value { return Text(strings.TrimPrefix(t[0], t[1])) })},
		{2, 2, `trimSuffix(name, "s")`, onTexts(func(t []string) Value { return Text(strings.TrimSuffix(t[0], t[1])) })},
		{2, 2, `hasPrefix(name, "The ")`, onTexts(func(t []string) Value { return Bool(strings.HasPrefix(t[0], t[1])) })},
		{2, 2, `hasSuffix(name, "s")`, onTexts(func(t []string) Value { return Bool(strings.HasSuffix(t[0], t[1])) })},
		{2, 2, `indexOf(name, " ")`, onTexts(func(t []string) Value { return characters(t[0], strings.Index(t[0], t[1])) })},
		{2, 2, `lastIndexOf(name, " ")`, onTexts(func(t []string) Value { return characters(t[0], strings.LastIndex(t[0], t[1])) })},
		{2, 3, `split(name, " ")`, splitter(strings.SplitN)},
		{2, 3, `splitAfter(name, " ")`, splitter(strings.SplitAfterN)},
		{3, 4, `replace(name, "old", "new")`, replace},
		{2, 2, `repeat("○", 5)`, repeat},
	}
}

func (c *Call) texts(count int) ([]string, error) {
	texts := make([]string, count)
	for i := range texts {
		var err error
		if texts[i], err = c.Text(i); err != nil {
			return nil, err
		}
	}
	return texts, nil
}

func onTexts(run func([]string) Value) Func {
	return func(c *Call) (Value, error) {
		texts, err := c.texts(len(c.Args))
		if err != nil {
			return nil, err
		}
		return run(texts), nil
	}
}

func characters(text string, bytes int) Number {
	if bytes < 0 {
		return Int(-1)
	}
	return Int(utf8.RuneCountInString(text[:bytes]))
}

// textsAndLimit returns count texts, and the number that may follow them, or -1.
func (c *Call) textsAndLimit(count int) (texts []string, limit int, err error) {
	if texts, err = c.texts(count); err != nil || len(c.Args) == count {
		return texts, -1, err
	}
	limit, err = c.Int(count)
	return texts, limit, err
}

func splitter(split func(text, separator string, limit int) []string) Func {
	return func(c *Call) (Value, error) {
		t, limit, err := c.textsAndLimit(2)
		if err == nil {
			err = c.Spend((1 + strings.Count(t[0], t[1])) * 2 * itemSteps)
		}
		if err != nil || t[0] == "" {
			return List{}, err
		}
		var parts List
		for _, part := range split(t[0], t[1], limit) {
			parts = append(parts, Text(part))
		}
		return parts, nil
	}
}

func replace(c *Call) (Value, error) {
	t, limit, err := c.textsAndLimit(3)
	if err == nil {
		err = c.m.spendEach(strings.Count(t[0], t[1]), 1+textSteps(len(t[2])), c.Pos)
	}
	if err != nil {
		return nil, err
	}
	return Text(strings.Replace(t[0], t[1], t[2], limit)), nil
}

func repeat(c *Call) (Value, error) {
	t, count, err := c.textsAndLimit(1)
	if err != nil {
		return nil, err
	}
	if count < 0 {
		return nil, diag.Errorf(c.Pos, "nothing can be repeated %d times", count).Hintf("write max(0, …) to stop at none")
	}
	if err := c.m.spendEach(count, 1+textSteps(len(t[0])), c.Pos); err != nil {
		return nil, err
	}
	if content, ok := c.Args[0].(Content); ok {
		if err := c.m.spendEach(count, itemSteps, c.Pos); err != nil {
			return nil, err
		}
		copies := make(List, count)
		for i := range copies {
			copies[i] = content
		}
		return c.m.concatenate(copies, "", c.Pos)
	}
	return Text(strings.Repeat(t[0], count)), nil
}
