<?xml version="1.0"?>
<!-- Kaleidoscope: three colours, three turns. -->
<bulletml>
  <action label="top1">
    <repeat><times>9999</times><action>
      <fire><direction type="sequence">8</direction><speed>0</speed><bullet label="ghost"><action>
        <vanish/>
      </action></bullet></fire>
      <repeat><times>4+4*$rank</times><action>
        <fire><direction type="sequence">360/(4+4*$rank)</direction><speed>1.5</speed><bullet label="rice-red"/></fire>
      </action></repeat>
      <wait>22-7*$rank</wait>
    </action></repeat>
  </action>
  <action label="top2">
    <repeat><times>9999</times><action>
      <fire><direction type="sequence">-11</direction><speed>0</speed><bullet label="ghost"><action>
        <vanish/>
      </action></bullet></fire>
      <repeat><times>4+4*$rank</times><action>
        <fire><direction type="sequence">360/(4+4*$rank)</direction><speed>1.25</speed><bullet label="rice-green"/></fire>
      </action></repeat>
      <wait>22-7*$rank</wait>
    </action></repeat>
  </action>
  <action label="top3">
    <repeat><times>9999</times><action>
      <fire><direction type="sequence">19</direction><speed>0</speed><bullet label="ghost"><action>
        <vanish/>
      </action></bullet></fire>
      <repeat><times>4+4*$rank</times><action>
        <fire><direction type="sequence">360/(4+4*$rank)</direction><speed>1</speed><bullet label="star-blue"/></fire>
      </action></repeat>
      <wait>34-10*$rank</wait>
    </action></repeat>
  </action>
</bulletml>
