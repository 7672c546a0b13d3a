<?xml version="1.0"?>
<!-- Neon Signs: two signs that spin against each other. -->
<bulletml>
  <action label="top1">
    <fire><direction type="absolute">90</direction><speed>4.0</speed><bullet label="ghost"><action>
      <wait>20</wait>
      <changeSpeed><speed>0</speed><term>1</term></changeSpeed>
      <wait>2</wait>
      <repeat><times>9999</times><action>
        <fire><direction type="sequence">13</direction><speed>0</speed><bullet label="ghost"><action>
          <vanish/>
        </action></bullet></fire>
        <repeat><times>3+4*$rank</times><action>
          <fire><direction type="sequence">360/(3+4*$rank)</direction><speed>1.3</speed><bullet label="rice-pink"/></fire>
        </action></repeat>
        <wait>17-5*$rank</wait>
      </action></repeat>
      <vanish/>
    </action></bullet></fire>
  </action>
  <action label="top2">
    <fire><direction type="absolute">270</direction><speed>4.0</speed><bullet label="ghost"><action>
      <wait>20</wait>
      <changeSpeed><speed>0</speed><term>1</term></changeSpeed>
      <wait>2</wait>
      <repeat><times>9999</times><action>
        <fire><direction type="sequence">-13</direction><speed>0</speed><bullet label="ghost"><action>
          <vanish/>
        </action></bullet></fire>
        <repeat><times>3+4*$rank</times><action>
          <fire><direction type="sequence">360/(3+4*$rank)</direction><speed>1.3</speed><bullet label="rice-cyan"/></fire>
        </action></repeat>
        <wait>17-5*$rank</wait>
      </action></repeat>
      <vanish/>
    </action></bullet></fire>
  </action>
  <action label="top3">
    <repeat><times>9999</times><action>
      <wait>150</wait>
      <fire><direction type="aim">0</direction><speed>1.4</speed><bullet label="globe-gold"/></fire>
    </action></repeat>
  </action>
</bulletml>
