if (shared && new File(shared, 'corpus/expected.tsv').isFile()) {
    return true
}
println 'No public FOMs: set the Maven property shared.dir'
return false
