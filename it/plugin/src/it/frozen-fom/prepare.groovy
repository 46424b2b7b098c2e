def compatibility = new File(foms, '../it/compatibility')
['frozen/fom/yard/Yard.xml', 'frozen/fom/freight/Freight.xml', 'frozen/fom/freight/Names.xml',
        'frozen/mapping.xml', 'frozen/expected.txt',
        'src/main/java/org/fomsmith/frozen/Haulier.java'].each { path ->
    def copy = new File(basedir, path)
    copy.parentFile.mkdirs()
    copy.bytes = new File(compatibility, path).bytes
}
return true
