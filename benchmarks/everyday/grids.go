// Slices of slices: a matrix product, and the edit distance of two strings.
package main

import "fmt"

func matrix(n, salt int) [][]float64 {
	rows := make([][]float64, n)
	for i := range rows {
		rows[i] = make([]float64, n)
		for j := range rows[i] {
			rows[i][j] = float64((i*salt+j)%17) / 4
		}
	}
	return rows
}

func product(a, b [][]float64) [][]float64 {
	c := matrix(len(a), 0)
	for i := range a {
		for j := range a {
			sum := 0.0
			for k := range a {
				sum += a[i][k] * b[k][j]
			}
			c[i][j] = sum
		}
	}
	return c
}

func editDistance(s, t string) int {
	cost := make([][]int, len(s)+1)
	for i := range cost {
		cost[i] = make([]int, len(t)+1)
		cost[i][0] = i
	}
	for j := range cost[0] {
		cost[0][j] = j
	}
	for i := 1; i <= len(s); i++ {
		for j := 1; j <= len(t); j++ {
			if s[i-1] == t[j-1] {
				cost[i][j] = cost[i-1][j-1]
			} else {
				cost[i][j] = 1 + min(cost[i-1][j], cost[i][j-1], cost[i-1][j-1])
			}
		}
	}
	return cost[len(s)][len(t)]
}

func text(n, salt int) string {
	letters := make([]byte, n)
	for i := range letters {
		letters[i] = byte('a' + i*i*salt%101%4)
	}
	return string(letters)
}

func main() {
	c := product(matrix(300, 3), matrix(300, 5))
	total := 0
	for salt := 1; salt <= 30; salt++ {
		total += editDistance(text(600, salt), text(600, salt+1))
	}
	fmt.Println(c[17][42], total)
}
