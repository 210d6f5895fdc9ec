// Package reports turns results into a finding in a sentence, terminal tables, CSV, JSON, plots and one HTML page.
//
// Each job has a function, such as [Run], that returns a [Report]. A report renders any of its files to a writer,
// and a [Folder] saves them all.
package reports
